// What each kind of cell looks like, as paths that both a canvas and an SVG can fill. The colours
// suit both themes.

import {
  type Cell,
  colorOf,
  CRACKED_WALL,
  EMPTY,
  filledCells,
  type Grid,
  LOCKED,
  STAR,
  symbolAt,
  WALL,
} from "decant-client/blocks";
import type { BlocksPuzzle } from "decant-client/protocol/server";
import { paintOf } from "../tubes/board/palette";

/** A cell is a square of this side. */
export const SIDE = 24;

export interface Layer {
  path: string;
  fill: string;
  /** How much it is shrunk, about the cell's middle. */
  scale?: number;
}

/** The colour of a Pattern's target, and of a hint. */
export const GUIDE = "#7d79ff";

const PLATE = "M5 1h14a4 4 0 0 1 4 4v14a4 4 0 0 1-4 4H5a4 4 0 0 1-4-4V5a4 4 0 0 1 4-4z";
const LIP = "M1 17a4 4 0 0 0 4 4h14a4 4 0 0 0 4-4v2a4 4 0 0 1-4 4H5a4 4 0 0 1-4-4z";
const SHINE = "M5.5 2.6h13a.8.8 0 0 1 0 1.6h-13a.8.8 0 0 1 0-1.6z";
const SLAB = "M1 1h22v22H1z";
const BRICKS =
  "M2 2h9.5v6H2zM12.5 2H22v6h-9.5zM2 9h4v6H2zM7 9h10v6H7zM18 9h4v6h-4zM2 16h9.5v6H2zM12.5 16H22v6h-9.5z";
const CRACK = "M10 1h6l-2.5 5.5 4 4-4 4.5 3 8h-4l-4-8.5 3.5-4L8 7z";
const FIVE_POINTS = "M12 0l3.7 7.4 8.2 1.2-5.9 5.8 1.4 8.2-7.4-3.9-7.4 3.9L6 14.4.1 8.6l8.2-1.2z";
const PADLOCK = "M4 10h2V7a6 6 0 0 1 12 0v3h2v13H4zM9 10h6V7a3 3 0 0 0-6 0z";
const CROSS = "M2 6l4-4 6 6 6-6 4 4-6 6 6 6-4 4-6-6-6 6-4-4 6-6z";

const FIXED: Partial<Record<string, Layer[]>> = {
  [EMPTY]: [{ path: PLATE, fill: "rgb(130 145 205 / 17%)" }],
  // With no plate, so that it isn't taken for a yellow block, whose mark is a star too.
  [STAR]: [
    { path: FIVE_POINTS, fill: "#a35c00", scale: 0.98 },
    { path: FIVE_POINTS, fill: "#ffc531", scale: 0.78 },
  ],
  [WALL]: [
    { path: SLAB, fill: "#54483f" },
    { path: BRICKS, fill: "#a89684" },
  ],
  [CRACKED_WALL]: [
    { path: SLAB, fill: "#8a7b6c" },
    { path: BRICKS, fill: "#d3c5b4" },
    { path: CRACK, fill: "#2e2620" },
  ],
  [LOCKED]: [
    { path: SLAB, fill: "#4a5170" },
    { path: PADLOCK, fill: "#7f87ab", scale: 0.42 },
  ],
};

/** Under a cell that a Pattern wants filled. */
export const WANTED: Layer[] = [{ path: PLATE, fill: "rgb(125 121 255 / 45%)" }];

/** Over what a Pattern wants gone. */
export const UNWANTED: Layer[] = [
  { path: PLATE, fill: "rgb(20 23 43 / 55%)" },
  { path: CROSS, fill: "#fff", scale: 0.5 },
];

export function layersOf(symbol: string, marks: boolean): Layer[] {
  const fixed = FIXED[symbol];
  if (fixed) return fixed;
  const { fill, ink, mark } = paintOf(colorOf(symbol));
  return [
    { path: PLATE, fill },
    { path: LIP, fill: "rgb(0 0 0 / 22%)" },
    { path: SHINE, fill: "rgb(255 255 255 / 35%)" },
    ...(marks ? [{ path: mark, fill: ink, scale: 0.4 }] : []),
  ];
}

export function patternOf({ rules }: Pick<BlocksPuzzle, "rules">): Grid | undefined {
  const goal = rules?.goal;
  return typeof goal === "object" && "pattern" in goal ? goal.pattern : undefined;
}

/** The edges of a shape, as a path in which a cell's side is 1. */
export function outlineOf(shape: Grid): string {
  const lacks = (...cell: Cell): boolean => symbolAt(shape, cell) !== "x";
  return filledCells(shape)
    .flatMap(([y, x]) => [
      lacks(y - 1, x) ? `M${x} ${y}h1` : "",
      lacks(y + 1, x) ? `M${x} ${y + 1}h1` : "",
      lacks(y, x - 1) ? `M${x} ${y}v1` : "",
      lacks(y, x + 1) ? `M${x + 1} ${y}v1` : "",
    ])
    .join("");
}
