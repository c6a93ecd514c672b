// A group's table, for this season or a past one.

import type { GroupView, TableRow } from "decant-client/protocol/api";
import { useState } from "react";
import { connection } from "../../app/client";
import { groupApi } from "../../app/event-client";
import { useRefresh, useResource } from "../../app/resource";
import { formatCount } from "../../text/format";
import { tagNamesakes } from "../../text/namesakes";
import { t } from "../../text/translate";
import { Download } from "../../ui/Download";
import { Loaded } from "../../ui/Loaded";
import { Name } from "../../ui/Name";
import { useField } from "../../ui/useField";
import { Place } from "../results/Ranking";
import { REFRESH_MS, useSeason } from "./GroupScreen";

const AT_FIRST = 50;

export function SeasonTable({ group }: { group: GroupView }) {
  const [season, seasonField] = useSeason(group);
  const table = useResource(groupApi.table, [group.id, season]);
  useRefresh(table.reload, REFRESH_MS);
  return (
    <section className="card">
      <h2>{t("group-table")}</h2>
      {seasonField}
      <Loaded of={table}>
        {(rows) =>
          rows.some(({ races }) => races > 0) ? (
            <>
              <Rows rows={rows} />
              <p className="muted small">{t("history-scoring")}</p>
              <Download
                label={t("download-csv")}
                path={`groups/${group.id}/table.csv?season=${season}`}
                file={`decant-table-season-${season}.csv`}
              />
            </>
          ) : (
            <p className="muted">{t("group-table-empty")}</p>
          )
        }
      </Loaded>
    </section>
  );
}

function Rows({ rows }: { rows: TableRow[] }) {
  const self = useField(connection, "player")?.id;
  const [limit, setLimit] = useState(AT_FIRST);
  const tags = tagNamesakes(rows);
  return (
    <>
      <ol className="standings aligned" aria-label={t("group-table")}>
        {rows.map(
          ({ rank, id, name, points, races }, index) =>
            (index < limit || id === self) && (
              <li key={id} data-you={id === self}>
                <Place
                  place={races > 0 ? rank : null}
                  shared={rows[index - 1]?.rank === rank || rows[index + 1]?.rank === rank}
                />
                <div>
                  <Name name={name} tag={tags.get(id)} you={id === self} />
                  <small>{t("race-count", { races })}</small>
                </div>
                <strong className="standing-value" role="img" aria-label={t("points", { points })}>
                  {formatCount(points)}
                </strong>
              </li>
            ),
        )}
      </ol>
      {rows.length > limit && (
        <button className="button" onClick={() => setLimit(limit * 4)}>
          {t("show-more")}
        </button>
      )}
    </>
  );
}
