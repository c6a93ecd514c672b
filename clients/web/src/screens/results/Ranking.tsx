// A table of players. On a projected screen it takes as many columns as it needs to show them all.

import type { CSSProperties, ReactNode } from "react";
import { ordinal } from "../../text/format";
import { t } from "../../text/translate";

/** More rows than this in a column would be too small to read from the back of a room. */
const MOST_ROWS = 17;
/** A short table keeps rows of the height that this many would have. */
const FEWEST_ROWS = 6;

export function Ranking({
  label,
  rows,
  children,
}: {
  label: string;
  rows: number;
  children: ReactNode;
}) {
  const columns = rows <= 10 ? 1 : Math.max(2, Math.min(3, Math.ceil(rows / MOST_ROWS)));
  const shape = {
    "--columns": columns,
    "--rows": Math.max(FEWEST_ROWS, Math.ceil(rows / columns)),
  };
  return (
    <div className="card ranking" style={shape as CSSProperties}>
      <ol className="standings" aria-label={label}>
        {children}
      </ol>
    </div>
  );
}

/** Without a place, it stands for someone who didn't take part. */
export function Place({ place, shared }: { place: number | null; shared: boolean }) {
  if (place === null)
    return (
      <span className="place" aria-hidden>
        –
      </span>
    );
  const label = shared ? t("joint-place", { place: ordinal(place) }) : ordinal(place);
  return (
    <span className="place" data-place={place} role="img" aria-label={label}>
      {shared && "="}
      {place}
    </span>
  );
}
