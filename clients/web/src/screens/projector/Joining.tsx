// How to enter, for those who see the projector.

import type { LiveEvent } from "decant-client";
import { linkTo } from "../../app/route";
import { t } from "../../text/translate";
import { isLocalAddress } from "../../ui/Invitation";
import { QrCode } from "../../ui/QrCode";
import { useEntryDeadline } from "../event/Status";

export function Joining({ event }: { event: LiveEvent }) {
  const deadline = useEntryDeadline(event);
  const address = location.host + location.pathname.replace(/\/$/, "");
  return (
    <div className="joining">
      <QrCode text={linkTo({ name: "event", id: event.code })} />
      <p className="code">{event.code}</p>
      <div>
        <p>{t("join-at", { address })}</p>
        {deadline && <p className="muted">{deadline}</p>}
        {event.phase === "open" && isLocalAddress() && <small>{t("local-address")}</small>}
      </div>
    </div>
  );
}
