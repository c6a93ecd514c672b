// Three ways into a room, an event or a group: its code, its link and a QR code.

import type { ReactNode } from "react";
import { linkTo, type Route } from "../app/route";
import { type Preview, shareLink } from "../app/share-link";
import { t } from "../text/translate";
import { CopyField } from "./CopyField";
import { QrCode } from "./QrCode";

interface Props {
  title: string;
  about: string;
  code: string;
  to: Route;
  preview: Preview;
  children?: ReactNode;
}

export function isLocalAddress(): boolean {
  return /^(localhost|127\..*|\[::1\])$/.test(location.hostname);
}

export function Invitation({ title, about, code, to, preview, children }: Props) {
  return (
    <section className="card invitation">
      <div className="code-and-qr">
        <div>
          <h2>{title}</h2>
          <p className="code" data-long={code.length > 6}>
            {code}
          </p>
          <p className="muted small">{about}</p>
        </div>
        <QrCode text={linkTo(to)} />
      </div>
      <CopyField label={t("invitation-link")} text={shareLink(to, preview)} />
      {isLocalAddress() && <p className="muted small">{t("local-address")}</p>}
      {children}
    </section>
  );
}
