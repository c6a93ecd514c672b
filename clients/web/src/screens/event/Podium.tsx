// The first three of a finished event.

import type { EventStanding } from "decant-client/protocol/api";
import { ordinal } from "../../text/format";
import { tagNamesakes } from "../../text/namesakes";
import { t } from "../../text/translate";
import { Name } from "../../ui/Name";

/** Nobody stands on it for having merely entered. */
export function Podium({ rows }: { rows: EventStanding[] }) {
  const tags = tagNamesakes(rows);
  const first = rows.slice(0, 3).filter(({ races }) => races > 0);
  if (first.length === 0) return null;
  return (
    <ol className="podium" aria-label={t("podium")}>
      {first.map(({ id, rank, name }) => (
        <li key={id} data-rank={rank}>
          <Name name={name} tag={tags.get(id)} />
          <strong>{ordinal(rank)}</strong>
        </li>
      ))}
    </ol>
  );
}
