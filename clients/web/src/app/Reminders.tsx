// What stands above a screen until it is dealt with: a lasting notice, and the way back to a room
// in which others are waiting or a clock is running. None of it is shown during a game.

import { isAtStake } from "decant-client";
import { t } from "../text/translate";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { useField } from "../ui/useField";
import { NoticeText } from "./Banners";
import { connection, isHosting, roomSession } from "./client";
import { declineReturn, identity, switchPlayer } from "./identity";
import { isGameRoute } from "./navigation";
import { dismissNotice, notices } from "./notices";
import { ReturnLink } from "./ReturnLink";
import type { Route } from "./route";

export function Reminders({ route }: { route: Route }) {
  const room = useField(roomSession, "room");
  const notice = useField(notices, "lasting");
  const found = useField(identity, "found");
  const inGame = isGameRoute(route);
  if (inGame && room && room.phase !== "lobby" && room.phase !== "finished") return null;
  const timed = room && isAtStake(room) && room.kind !== "level" && room.kind !== "ghost";
  // Home has a way back of its own.
  const away = room && !inGame && route.name !== "home" && (timed === true || isHosting(room));
  return (
    <>
      {(notice !== null || away) && (
        <aside className="reminders" aria-label={t("reminders")}>
          {notice && (
            <div className="reminder" role="status">
              <NoticeText notice={notice} onFollow={dismissNotice} />
              <button
                className="button quiet round"
                aria-label={t("dismiss")}
                onClick={dismissNotice}
              >
                <Icon name="close" />
              </button>
            </div>
          )}
          {away && <ReturnLink room={room} />}
        </aside>
      )}
      {found && !timed && (
        <Dialog title={t("return-title")} onClose={() => identity.set({ found: null })}>
          <p className="muted">
            {t("return-question", {
              name: found.name ?? "",
              guest: connection.state.player?.name ?? "",
            })}
          </p>
          <button className="button primary" onClick={() => switchPlayer(found)}>
            {t("return-yes", { name: found.name ?? "" })}
          </button>
          <button className="button" onClick={() => declineReturn(found)}>
            {t("return-no", { guest: connection.state.player?.name ?? "" })}
          </button>
        </Dialog>
      )}
    </>
  );
}
