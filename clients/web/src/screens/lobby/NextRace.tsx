// The way to a room's next race, under its lobby or its results, and what that race waits for.

import { hasFreeSeat, ownPlayer, type Room } from "decant-client";
import type { ReactNode } from "react";
import { isHosting, roomSession } from "../../app/client";
import { useTask } from "../../app/resource";
import { t } from "../../text/translate";
import { Icon } from "../../ui/Icon";
import { useNow } from "../../ui/useNow";

interface Props {
  room: Room;
  /** Runs before Ready and Start now, which it can call off by giving false. */
  prepare?: () => Promise<boolean>;
  children?: ReactNode;
}

export function NextRace({ room, prepare, children }: Props) {
  const me = ownPlayer(room);
  const hosting = isHosting(room);
  const task = useTask();
  const hostless = useHostlessIn(room);
  const lobby = room.phase === "lobby";
  const enough = room.players.filter(({ left, away }) => !left && !away).length >= 2;
  const starts = hosting || (me !== undefined && hostless === 0);
  const send = (type: "ready" | "start"): void =>
    task.run(async () => {
      if (!prepare || (await prepare())) roomSession.request({ type });
    });

  // A room that was made ahead has one race.
  if (room.booked) return null;
  return (
    <footer className="dock">
      <p className="muted small" role="status">
        {describeWait(room, enough, hostless)}
      </p>
      <div className="actions">
        {me && (lobby || enough) && (
          <button
            className={me.ready || (hosting && lobby) ? "button" : "button primary"}
            aria-disabled={me.ready}
            onClick={() => send("ready")}
          >
            {me.ready && <Icon name="check" />} {lobby ? t("ready") : t("rematch")}
          </button>
        )}
        {!me && !hosting && hasFreeSeat(room) && (
          <button className="button primary" onClick={() => roomSession.takeSeat()}>
            {t("take-seat")}
          </button>
        )}
        {starts && (lobby || enough) && (
          <button
            className={lobby || (me?.ready ?? true) ? "button primary" : "button"}
            disabled={!enough}
            aria-disabled={task.busy}
            onClick={() => send("start")}
          >
            {t("start-now")}
          </button>
        )}
        {children}
      </div>
    </footer>
  );
}

/** The seconds until anyone may start. Null while the host is there. */
function useHostlessIn({ anyone_starts_in_ms: wait, receivedAt }: Room): number | null {
  const at = receivedAt + (wait ?? 0);
  const now = Math.max(useNow(at), receivedAt);
  return typeof wait === "number" ? Math.max(0, Math.ceil((at - now) / 1000)) : null;
}

function describeWait(room: Room, enough: boolean, hostless: number | null): string | null {
  const me = ownPlayer(room);
  const hosting = isHosting(room);
  if (me && !hosting && enough && hostless !== null) {
    return t("host-away", { seconds: hostless });
  }
  if (room.phase === "lobby") {
    if (hosting && !enough) return t("wait-for-two");
    if (hosting) return t("wait-as-host");
    return me ? t("wait-for-host") : t("wait-watching");
  }
  if (!enough) return t("wait-deserted");
  const present = room.players.filter(({ left, away }) => !left && !away);
  const ready = present.filter((player) => player.ready).length;
  if (me?.ready) return t("wait-for-others", { ready, present: present.length });
  if (hosting) return t("wait-rematches", { ready, present: present.length });
  return me ? null : t("wait-watching-results");
}
