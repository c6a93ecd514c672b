// The sixteen colours. Each has a mark of its own, so that none depends on being seen in colour.

import type { Color } from "decant-client/protocol/server";

export interface Paint {
  /** Its id in the catalogue, which has what it is called. */
  name: string;
  fill: string;
  /** The mark's colour: whichever of dark and light stands out on the fill. */
  ink: string;
  /** An SVG path in a box of 24 by 24. */
  mark: string;
}

const [DARK, LIGHT] = ["#14172b", "#ffffff"];

const disc = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

const paint = (name: string, fill: string, ink: string, mark: string): Paint => ({
  name,
  fill,
  ink,
  mark,
});

// prettier-ignore
export const PALETTE: readonly Paint[] = [
  paint("red", "#e5323b", LIGHT, "M12 23 2.2 11.8A5.6 5.6 0 1 1 12 7.5a5.6 5.6 0 1 1 9.8 4.3z"),
  paint("blue", "#2b6ef2", LIGHT, disc(12, 12, 7.5)),
  paint("green", "#3dbb4a", DARK, "M12 2l11 19H1z"),
  paint("yellow", "#ffdf3d", DARK, "M12 0l3.2 8.2 8.8.6-6.8 5.6 2.2 8.6-7.4-4.8L4.6 23l2.2-8.6L0 8.8l8.8-.6z"),
  paint("purple", "#9a34d1", LIGHT, "M12 0l6 12-6 12-6-12z"),
  paint("orange", "#ff8324", DARK, "M3 3h18v18H3zM8 8v8h8V8z"),
  paint("pink", "#ff9fd0", DARK, "M9 2h6v7h7v6h-7v7H9v-7H2V9h7z"),
  paint("teal", "#0b8a8f", LIGHT, "M2 4h20v5H2zM2 15h20v5H2z"),
  paint("indigo", "#4238b0", LIGHT, "M17 2a10.5 10.5 0 1 0 4 17A10 10 0 0 1 17 2z"),
  paint("lime", "#b9ee48", DARK, "M15 0 3 14h7l-1 10 12-14h-7z"),
  paint("cyan", "#33e2ea", DARK, "M2 6l4-4 6 6 6-6 4 4-6 6 6 6-4 4-6-6-6 6-4-4 6-6z"),
  paint("rose", "#b81f63", LIGHT, disc(12, 5.5, 4.5) + disc(5, 18, 4.5) + disc(19, 18, 4.5)),
  paint("amber", "#b9770e", LIGHT, "M3 2h18l-7.5 10L21 22H3l7.5-10z"),
  paint("emerald", "#0a6b45", LIGHT, "M1 4h6l5 9 5-9h6L12 22z"),
  paint("violet", "#b49cff", DARK, "M4 2h5v20H4zM15 2h5v20h-5z"),
  paint("sky", "#93ccff", DARK, "M1 20v-5a11 11 0 0 1 22 0v5h-6v-5a5 5 0 0 0-10 0v5z"),
];

const HIDDEN = paint(
  "hidden",
  "#59607d",
  "#d5d9ec",
  "M5.5 8a6.5 6.5 0 1 1 10 5.5c-1.2.7-1.7 1.2-1.7 2.7h-3.6c0-2.7 1-4.3 3.2-5.7A2.9 2.9 0 1 0 9.1 8z" +
    disc(12, 20.5, 2.3),
);

export function paintOf(color: Color | null): Paint {
  return (color === null ? undefined : PALETTE[color]) ?? HIDDEN;
}
