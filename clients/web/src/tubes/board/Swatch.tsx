// A colour with its mark, to stand in a line of text.

import type { Color } from "decant-client/protocol/server";
import { paintOf } from "./palette";

export function Swatch({ color }: { color: Color }) {
  const { fill, ink, mark } = paintOf(color);
  return (
    <svg className="swatch" viewBox="-7 -7 38 38" aria-hidden>
      <circle cx="12" cy="12" r="19" fill={fill} />
      <path d={mark} fill={ink} />
    </svg>
  );
}
