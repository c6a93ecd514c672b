// The way out of a game, which asks first if there is something to lose.

import { isCostlyToLeave, isSolo, type Room } from "decant-client";
import { useState } from "react";
import { isHosting, playSession } from "../../app/client";
import { go, quit } from "../../app/navigation";
import { describeLoss } from "../../text/names";
import { t } from "../../text/translate";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";

export function Leave({ room }: { room: Room }) {
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  const solo = isSolo(room);

  function leave(): void {
    if (isCostlyToLeave(room, playSession.state.untouched)) setAsking(true);
    else if (isHosting(room)) go({ name: "home" });
    else quit();
  }

  return (
    <>
      <button className="button quiet round" aria-label={t("leave")} onClick={leave}>
        <Icon name="close" />
      </button>
      {asking && (
        <Dialog title={solo ? t("leave-puzzle-title") : t("leave-race-title")} onClose={close}>
          <p className="muted">
            {describeLoss(room)} {isHosting(room) && t("leave-as-host")}
          </p>
          <div className="actions">
            <button className="button primary" onClick={close}>
              {solo ? t("keep-playing") : t("keep-racing")}
            </button>
            <button className="button" onClick={quit}>
              {solo ? t("give-up") : t("forfeit")}
            </button>
            {room.kind === "level" && (
              <a className="button" href="#/campaign">
                {t("keep-for-later")}
              </a>
            )}
          </div>
        </Dialog>
      )}
    </>
  );
}
