// Where the grid and each piece stand. Everything is always in sight, so the grid gives up as much
// as the pieces need, under it or beside it.

import { type Grid, sizeOf } from "decant-client/blocks";
import type { Size } from "../../ui/useSize";

export interface Box extends Size {
  left: number;
  top: number;
}

export interface Slot {
  /** What a finger may hit. */
  target: Box;
  /** The side of each of the piece's blocks. */
  unit: number;
}

export interface Layout extends Size {
  grid: Box;
  cell: number;
  /** One for each piece, which keeps its place until it is played. */
  slots: Slot[];
}

/** Room for the numbers of the rows and the columns. */
const GUTTER_PX = 14;
const READABLE_UNIT_PX = 15;
const GAP_PX = 6;
const LARGEST_CELL_PX = 64;
/** The least that WCAG allows of anything that is touched, and what a finger would like. */
const [LEAST_TARGET_PX, EASY_TARGET_PX] = [24, 44];

// Lengths in cells.
const LARGEST_SLOT = 2.1;
const LARGEST_UNIT = 0.56;

/** With no shapes, the grid has all the space, and no numbers. */
export function layOut(size: Size, grid: Grid, shapes: Grid[]): Layout {
  const [rows, cols] = sizeOf(grid);
  const gutter = shapes.length > 0 ? GUTTER_PX : 0;
  const fit = Math.min((size.width - gutter) / cols, (size.height - gutter) / rows);
  const largest = Math.max(1, Math.min(LARGEST_CELL_PX, Math.floor(fit)));

  const plan = (cell: number, beside: boolean) => {
    const [width, height] = [cols * cell, rows * cell];
    const room = beside
      ? { width: size.width - gutter - width - GAP_PX, height: size.height }
      : { width: size.width, height: size.height - gutter - height - GAP_PX };
    const tray = arrange(room, shapes.length, Math.max(cell * LARGEST_SLOT, EASY_TARGET_PX));
    const ease = Math.min(1, tray.side / EASY_TARGET_PX) ** 2;
    const cramped = Math.min(cell, tray.side) < LEAST_TARGET_PX;
    const merit = cell ** 2 * tray.side * ease * (cramped ? 0.5 : 1);
    return { cell, beside, width, height, tray, merit };
  };
  const { cell, beside, width, height, tray } = Array.from({ length: largest }, (_, less) =>
    [false, true].map((beside) => plan(largest - less, beside)),
  )
    .flat()
    .reduce((best, next) => (next.merit > best.merit ? next : best));

  const gap = shapes.length > 0 ? GAP_PX : 0;
  const [trayWidth, trayHeight] = [tray.columns * tray.width, tray.rows * tray.height];
  // The grid is in the middle if that leaves room for its numbers.
  const spareWidth = size.width - width - (beside ? gap + trayWidth : 0);
  const spareHeight = size.height - height - (beside ? 0 : gap + trayHeight);
  const left = Math.max(gutter, Math.floor(spareWidth / 2));
  const top = Math.floor((spareHeight + gutter) / 2);
  const trayLeft = beside ? left + width + gap : (size.width - trayWidth) / 2;
  const trayTop = beside ? (size.height - trayHeight) / 2 : top + height + gap;

  const padding = tray.side * 0.22;
  // All pieces are drawn to one scale, unless a long one would make the others hard to read.
  const longest = Math.max(3, ...shapes.flatMap(sizeOf));
  const inner = tray.side - padding;
  const readable = Math.min(inner / 3, READABLE_UNIT_PX);
  const common = Math.min(cell * LARGEST_UNIT, Math.max(inner / longest, readable));
  const slots = shapes.map((shape, index): Slot => {
    const [high, wide] = sizeOf(shape);
    const target = {
      left: trayLeft + (index % tray.columns) * tray.width,
      top: trayTop + Math.floor(index / tray.columns) * tray.height,
      width: tray.width,
      height: tray.height,
    };
    const most = Math.min((tray.width - padding) / wide, (tray.height - padding) / high);
    return { target, unit: Math.min(common, most) };
  });
  return { ...size, grid: { left, top, width, height }, cell, slots };
}

/** The rows and columns that give some slots the most room, and of those the fewest rows. */
function arrange(room: Size, count: number, largest: number) {
  let best = { rows: 0, columns: 0, width: 0, height: 0, side: 0 };
  for (let rows = 1; rows <= count; rows += 1) {
    const columns = Math.ceil(count / rows);
    const width = Math.min(room.width / columns, largest * 1.2);
    const height = Math.min(room.height / rows, largest);
    const side = Math.min(width, height);
    if (side > best.side) best = { rows, columns, width, height, side };
  }
  return best;
}
