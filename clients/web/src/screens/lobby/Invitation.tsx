// Three ways into a room: its code, its link and a QR code.

import { linkTo } from "../../app/route";
import { t } from "../../text/translate";
import { CopyField } from "../../ui/CopyField";
import { QrCode } from "../../ui/QrCode";

export function Invitation({ code }: { code: string }) {
  const link = linkTo({ name: "room", code });
  const local = /^(localhost|127\..*|\[::1\])$/.test(location.hostname);
  return (
    <section className="card invitation">
      <div className="code-and-qr">
        <div>
          <h2>{t("room-code")}</h2>
          <p className="code">{code}</p>
          <p className="muted small">{t("room-code-about")}</p>
        </div>
        <QrCode text={link} />
      </div>
      <CopyField label={t("invitation-link")} text={link} />
      {local && <p className="muted small">{t("local-address")}</p>}
      <details>
        <summary>{t("for-spectators")}</summary>
        <CopyField label={t("spectators-link")} text={linkTo({ name: "watch", code })} />
      </details>
    </section>
  );
}
