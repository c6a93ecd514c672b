// The leaders' heat, live. The server shows it only to an organiser who isn't racing.

import { holdsSeat, type LiveEvent, type Room } from "decant-client";
import { Suspense, useEffect, useState } from "react";
import { connection, roomSession } from "../../app/client";
import { t } from "../../text/translate";
import { useField } from "../../ui/useField";
import { useNow } from "../../ui/useNow";
import { Clock } from "../race/Clock";
import { AllBoards } from "../race/Rivals";

/** A heat's last boards stay this long. It also bounds how often another is asked for. */
const LINGER_MS = 1500;

/** The heat on show. It is followed to its end, even if the lead changes meanwhile. */
export function useLeadingHeat({ id, watch }: LiveEvent): Room | null {
  const room = useField(roomSession, "room");
  const synced = useField(roomSession, "synced");
  const watched = room?.event?.id === id && room.seat === null ? room : null;
  const ended = watched?.phase === "finished" ? watched.race : undefined;
  const [dismissed, setDismissed] = useState(ended);
  useEffect(() => {
    const timer = setTimeout(() => setDismissed(ended), ended ? LINGER_MS : 0);
    return () => clearTimeout(timer);
  }, [ended]);

  const heat = watched && watched.race !== dismissed ? watched : null;
  const free = synced && !heat && !(room && holdsSeat(room));
  useEffect(() => {
    // A refusal means that the heat has just ended, and `watch` is about to change.
    if (free && watch) connection.send({ type: "spectate", code: watch });
  }, [free, watch]);
  return heat;
}

export function Boards({ room }: { room: Room }) {
  const { puzzle, players } = room;
  if (!puzzle) return <Count room={room} />;
  return (
    <div className="leading-boards">
      <Clock room={room} />
      <Suspense>
        <AllBoards puzzle={puzzle} players={players} />
      </Suspense>
    </div>
  );
}

function Count({ room }: { room: Room }) {
  const at = room.receivedAt + (room.starts_in_ms ?? 0);
  const now = Math.max(useNow(at), room.receivedAt);
  return (
    <div className="get-ready">
      <p>{t("get-ready")}</p>
      <div className="count">{Math.max(1, Math.ceil((at - now) / 1000))}</div>
    </div>
  );
}
