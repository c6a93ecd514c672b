// Three ways into a room: its code, its link and a QR code.

import { useMemo, useRef } from "react";
import { encode } from "uqr";
import { session } from "../../app/navigation";
import { linkTo } from "../../app/route";
import { copyField } from "../../device/copy";
import { Icon } from "../../ui/Icon";

export function Invitation({ code }: { code: string }) {
  const link = linkTo({ name: "room", code });
  const local = /^(localhost|127\..*|\[::1\])$/.test(location.hostname);
  return (
    <section className="card invitation">
      <div className="invitation-top">
        <div>
          <h2>Room code</h2>
          <p className="code">{code}</p>
          <p className="muted small">Friends can type it, scan it, or open the link.</p>
        </div>
        <QrCode text={link} />
      </div>
      <LinkField label="Invitation link" link={link} />
      {local && (
        <p className="muted small">
          This address works only on this computer. To race from others, open Decant by this
          computer&apos;s network address.
        </p>
      )}
      <details>
        <summary>For spectators</summary>
        <LinkField label="Spectators' link" link={linkTo({ name: "watch", code })} />
      </details>
    </section>
  );
}

function LinkField({ label, link }: { label: string; link: string }) {
  const field = useRef<HTMLInputElement>(null);
  async function copy(): Promise<void> {
    const copied = field.current && (await copyField(field.current));
    session.notify(copied ? "Link copied." : "The link is selected: copy it from there.");
  }
  return (
    <div className="row">
      <input
        ref={field}
        readOnly
        aria-label={label}
        value={link}
        onFocus={(e) => e.target.select()}
      />
      <button className="button" onClick={() => void copy()}>
        <Icon name="copy" /> Copy
      </button>
    </div>
  );
}

function QrCode({ text }: { text: string }) {
  const { size, path } = useMemo(() => {
    // Scanners want a quiet margin of four modules.
    const { size, data } = encode(text, { border: 4 });
    const cells = data.flatMap((row, y) => row.map((on, x) => (on ? `M${x} ${y}h1v1h-1z` : "")));
    return { size, path: cells.join("") };
  }, [text]);
  return (
    <svg className="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="QR code of the link">
      <path d={path} shapeRendering="crispEdges" />
    </svg>
  );
}
