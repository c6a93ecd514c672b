// A link that a phone's camera can read.

import { useMemo } from "react";
import { encode } from "uqr";
import { t } from "../text/translate";

export function QrCode({ text }: { text: string }) {
  const { size, path } = useMemo(() => {
    // Scanners want a quiet margin of four modules.
    const { size, data } = encode(text, { border: 4 });
    const cells = data.flatMap((row, y) => row.map((on, x) => (on ? `M${x} ${y}h1v1h-1z` : "")));
    return { size, path: cells.join("") };
  }, [text]);
  return (
    <svg className="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("qr-code")}>
      <path d={path} shapeRendering="crispEdges" />
    </svg>
  );
}
