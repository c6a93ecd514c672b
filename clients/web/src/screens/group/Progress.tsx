// For a teacher: who has played, and how each member is doing.

import type { GroupView, MemberProgress } from "decant-client/protocol/api";
import { groupApi } from "../../app/event-client";
import { useRefresh, useResource } from "../../app/resource";
import { formatCount, formatMoment, formatTime } from "../../text/format";
import { tagNamesakes } from "../../text/namesakes";
import { t } from "../../text/translate";
import { Download } from "../../ui/Download";
import { Facts } from "../../ui/Facts";
import { Loaded } from "../../ui/Loaded";
import { Name } from "../../ui/Name";
import { GroupScreen, REFRESH_MS, useSeason } from "./GroupScreen";

const COLUMNS = {
  races: ({ races }) => formatCount(races),
  solved: ({ solved }) => formatCount(solved),
  points: ({ points }) => formatCount(points),
  average: ({ average_ms: ms }) => (typeof ms === "number" ? formatTime(ms) : "–"),
  last: ({ last_raced_ms: ms }) => (typeof ms === "number" ? formatMoment(ms) : t("never-raced")),
  daily: ({ solved_today }) => (solved_today ? t("daily-solved") : "–"),
  streak: ({ streak }) => formatCount(streak),
  levels: ({ levels }) => formatCount(levels),
  stars: ({ stars }) => formatCount(stars),
} satisfies Record<string, (row: MemberProgress) => string>;

export function Progress({ group }: { group: GroupView }) {
  const [season, seasonField] = useSeason(group);
  const progress = useResource(groupApi.progress, [group.id, season]);
  useRefresh(progress.reload, 3 * REFRESH_MS);
  const staff = new Set(group.members.flatMap(({ id, role }) => (role === "member" ? [] : id)));
  return (
    <GroupScreen group={group} title={t("progress")} className="group-progress">
      <section className="card">
        {seasonField}
        <Loaded of={progress}>
          {/* A teacher who only watches is no pupil who has yet to play. */}
          {(rows) => <Report rows={rows.filter(({ id, races }) => races > 0 || !staff.has(id))} />}
        </Loaded>
        <p className="muted small">{t("progress-key")}</p>
        <Download
          label={t("download-csv")}
          path={`groups/${group.id}/progress.csv?season=${season}`}
          file={`decant-progress-season-${season}.csv`}
        />
      </section>
    </GroupScreen>
  );
}

function Report({ rows }: { rows: MemberProgress[] }) {
  const tags = tagNamesakes(rows);
  const share = (test: (row: MemberProgress) => boolean): string =>
    t("some-of", { some: rows.filter(test).length, all: rows.length });
  if (rows.length === 0) return <p className="placeholder">{t("progress-empty")}</p>;
  return (
    <>
      <Facts
        facts={[
          [t("have-raced"), share(({ races }) => races > 0)],
          [t("solved-daily"), share(({ solved_today }) => solved_today)],
        ]}
      />
      <div className="report" role="region" aria-label={t("members")} tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">{t("name")}</th>
              {Object.keys(COLUMNS).map((column) => (
                <th key={column} scope="col">
                  {t("progress-column", { column })}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.id}>
                <th scope="row">
                  <Name name={row.name} tag={tags.get(row.id)} />
                  {row.own_name && (
                    <small>
                      <bdi>{row.own_name}</bdi>
                    </small>
                  )}
                </th>
                {Object.entries(COLUMNS).map(([column, cell]) => (
                  <td key={column}>{cell(row)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
