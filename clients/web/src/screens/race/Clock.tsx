// The race's clock. It counts up, or down when the end is near or is the point of the race.

import { elapsed, type Room } from "decant-client";
import { formatTime } from "../../text/format";
import { t } from "../../text/translate";
import { useNow } from "../../ui/useNow";

const NEAR_MS = 60_000;
const URGENT_MS = 15_000;
/** Beyond any race, and unlike Infinity a whole number of seconds. */
const NEVER = 1e12;

export function Clock({ room }: { room: Room }) {
  const end = Math.min(room.ends_at_ms ?? NEVER, room.limit_ms ?? NEVER);
  const timed = room.kind === "challenge" || Boolean(room.puzzle?.rules?.time_limit_ms);
  // A race's end may fall between two of its seconds.
  const beat = room.receivedAt - room.elapsed_ms + (timed || room.ends_at_ms !== null ? end : 0);
  const time = elapsed(room, useNow(beat));
  const left = Math.max(0, end - time);
  const down = room.phase === "racing" && (timed || room.ends_at_ms !== null || left < NEAR_MS);
  return (
    <div className="stat clock" role="timer" data-urgent={down && left < URGENT_MS}>
      <strong>{formatTime(down ? Math.ceil(left / 1000) * 1000 : time)}</strong>
      <small>{room.clock_held ? t("clock-held") : down ? t("time-left") : t("time")}</small>
    </div>
  );
}
