// The question before one game is given up for another.

import { isAtStake } from "decant-client";
import { isHosting, roomSession } from "../app/client";
import { go, routeOfRoom } from "../app/navigation";
import { describeLoss } from "../text/names";
import { t } from "../text/translate";
import { Message } from "../ui/Screen";
import { useField } from "../ui/useField";

export function Conflict() {
  const room = useField(roomSession, "room");
  if (!room) return null;
  return (
    <Message title={isAtStake(room) ? t("conflict-title") : t("conflict-host-title")}>
      <p>
        {isAtStake(room) && describeLoss(room)} {isHosting(room) && t("conflict-host")}
      </p>
      <div className="actions">
        <button className="button primary" onClick={() => go(routeOfRoom(room), { replace: true })}>
          {t("conflict-stay")}
        </button>
        <button className="button" onClick={() => roomSession.confirmEntry()}>
          {t("conflict-leave")}
        </button>
      </div>
    </Message>
  );
}
