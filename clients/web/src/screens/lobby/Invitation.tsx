// Three ways into a room: its code, its link and a QR code.

import { linkTo } from "../../app/route";
import { CopyField } from "../../ui/CopyField";
import { QrCode } from "../../ui/QrCode";

export function Invitation({ code }: { code: string }) {
  const link = linkTo({ name: "room", code });
  const local = /^(localhost|127\..*|\[::1\])$/.test(location.hostname);
  return (
    <section className="card invitation">
      <div className="code-and-qr">
        <div>
          <h2>Room code</h2>
          <p className="code">{code}</p>
          <p className="muted small">Friends can type it, scan it, or open the link.</p>
        </div>
        <QrCode text={link} />
      </div>
      <CopyField label="Invitation link" text={link} />
      {local && (
        <p className="muted small">
          This address works only on this computer. To race from others, open Decant by this
          computer&apos;s network address.
        </p>
      )}
      <details>
        <summary>For spectators</summary>
        <CopyField label="Spectators' link" text={linkTo({ name: "watch", code })} />
      </details>
    </section>
  );
}
