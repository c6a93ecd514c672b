// An event's standings, with every key that orders them.

import type { LiveEvent } from "decant-client";
import type { EventView } from "decant-client/protocol/api";
import { useState } from "react";
import { connection } from "../../app/client";
import { eventApi } from "../../app/event-client";
import { useTask } from "../../app/resource";
import { describeKeys, describeReached, hasPoints } from "../../text/events";
import { dotted, formatCount } from "../../text/format";
import { tagged, tagNamesakes } from "../../text/namesakes";
import { t } from "../../text/translate";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Loaded";
import { Name } from "../../ui/Name";
import { Removed } from "../../ui/Removed";
import { useField } from "../../ui/useField";
import { Place } from "../results/Ranking";
import { EntrantMenu } from "./EntrantMenu";

const AT_FIRST = 50;
/** As many as an entrant is sent. A watcher is sent more. */
const LEADERS = 5;

interface Props {
  event: LiveEvent;
  /** Without it, only the leaders are shown, and `onAsk` asks for the rest. */
  view: EventView | null;
  onAsk: () => void;
  onChange: () => void;
}

export function Table({ event, view, onAsk, onChange }: Props) {
  const self = useField(connection, "player")?.id;
  const [limit, setLimit] = useState(AT_FIRST);
  const [chosen, setChosen] = useState<string | null>(null);
  const task = useTask();
  const rows = view?.standings ?? event.leaders.slice(0, LEADERS);
  const tags = tagNamesakes(rows);
  const begun = event.phase !== "open";
  const title = begun ? t("standings") : t("entrants");
  const managed = event.organiser && rows.find(({ id }) => id === chosen);
  return (
    <section className="card">
      <h2>
        {title} <span className="muted">{formatCount(event.entrants)}</span>
      </h2>
      {rows.length === 0 && <p className="muted">{t("no-entrants")}</p>}
      <ol className="standings aligned" aria-label={title}>
        {rows
          .filter(({ id }, index) => index < limit || id === self)
          .map((row) => (
            <li key={row.id} data-you={row.id === self}>
              {begun ? <Place place={row.rank} shared={false} /> : <Icon name="person" />}
              <div>
                <Name name={row.name} tag={tags.get(row.id)} you={row.id === self} />
                {begun && <small>{dotted(describeReached(row, view), describeKeys(row))}</small>}
              </div>
              <span className="standing-value">
                {begun && hasPoints(event.stages) && (
                  <strong role="img" aria-label={t("points", { points: row.points })}>
                    {formatCount(row.points)}
                  </strong>
                )}
                {event.organiser && (
                  <button
                    className="button quiet round"
                    aria-label={t("manage-player", { name: tagged(row, tags) })}
                    onClick={() => setChosen(row.id)}
                  >
                    <Icon name="more" />
                  </button>
                )}
              </span>
            </li>
          ))}
      </ol>
      {(!view || rows.length > limit) && (
        <button className="button" onClick={view ? () => setLimit(limit * 4) : onAsk}>
          {view ? t("show-more") : t("whole-table")}
        </button>
      )}
      {begun && <p className="muted small">{t("order-about")}</p>}
      {view && event.organiser && event.phase !== "finished" && (
        <Removed
          players={view.removed}
          onReadmit={(player) => task.run(() => eventApi.readmit(view.id, player).then(onChange))}
        />
      )}
      <Problem failure={task.failure} />
      {managed && (
        <EntrantMenu
          event={event}
          player={managed.id}
          name={tagged(managed, tags)}
          onChange={onChange}
          onClose={() => setChosen(null)}
        />
      )}
    </section>
  );
}
