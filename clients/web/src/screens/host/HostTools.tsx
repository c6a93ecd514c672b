// The host's controls, over a race or its results.

import type { Room } from "decant-client";
import { useState } from "react";
import { roomSession } from "../../app/client";
import { t } from "../../text/translate";
import { Confirm } from "../../ui/Confirm";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { Admission } from "./Admission";
import { LeaveAsHost } from "./LeaveAsHost";
import { Roster } from "./Roster";

export default function HostTools({ room }: { room: Room }) {
  const [open, setOpen] = useState<"tools" | "end" | null>(null);
  const close = (): void => setOpen(null);
  const racing = room.phase === "racing";
  return (
    <>
      <button
        className="button quiet round"
        aria-label={t("host-tools")}
        onClick={() => setOpen("tools")}
      >
        <Icon name="people" />
      </button>
      {open === "tools" && (
        <Dialog title={t("host-tools")} onClose={close}>
          <div className="actions">
            <button className="button primary" onClick={close}>
              {t("close")}
            </button>
            {racing ? (
              <button className="button danger" onClick={() => setOpen("end")}>
                {t("end-race")}
              </button>
            ) : (
              <LeaveAsHost />
            )}
          </div>
          <Admission room={room} />
          <Roster room={room} />
        </Dialog>
      )}
      {open === "end" && racing && (
        <Confirm
          title={t("end-race-title")}
          no={t("keep-racing")}
          yes={t("end-race")}
          onNo={close}
          onYes={() => roomSession.request({ type: "end_race" })}
        >
          {t("end-race-warning")}
        </Confirm>
      )}
    </>
  );
}
