// Where each tube stands: as large as the space allows, in as many rows as that takes.

import type { Size } from "../../ui/useSize";

export interface Slot {
  /** The middle of the tube's mouth. */
  x: number;
  y: number;
  height: number;
  row: number;
  /** What a finger may hit: the tube, and its share of the space around it. */
  target: Size & { left: number; top: number };
}

export interface Layout extends Size {
  tubeWidth: number;
  unitHeight: number;
  slots: Slot[];
}

// Lengths in tube widths.
const NECK = 0.42;
const FLATTEST_UNIT = 0.62;
const SPACING = {
  // Room to lift a tube, to label it, and to pour into the top row.
  roomy: { pitch: 1.42, widestPitch: 1.9, gap: 1.05, headroom: 0.85, tallestUnit: 0.92 },
  tight: { pitch: 1.22, widestPitch: 1.45, gap: 0.3, headroom: 0.1, tallestUnit: 1.1 },
};

const WIDEST_TUBE_PX = 68;
const TOUCH_TARGET_PX = 44;
/** Another row must make the tubes this much larger to be worth it. */
const ROW_COST = 1.12;

/** A label is a tube's number and its swatches. board.css sizes them so that this many fit a line. */
const LABEL_ITEMS = 3;
const LABEL_HEIGHT_PX = 17;
const SWATCH_LINE_PX = 15;

/** `swatches` says how many each tube's label has. */
export function layOut(
  size: Size,
  capacities: number[],
  spacing: keyof typeof SPACING,
  swatches: number[] = [],
): Layout {
  const { pitch, widestPitch, gap, headroom, tallestUnit } = SPACING[spacing];
  const tallest = Math.max(...capacities);
  const touch = spacing === "roomy" ? TOUCH_TARGET_PX : 0;

  const plan = (rows: number) => {
    const columns = Math.ceil(capacities.length / rows);
    const fixed = rows * (NECK + gap) + headroom;
    // Room under each row for the further lines of its longest label.
    const feet = Array.from({ length: rows }, (_, row) => {
      const most = Math.max(0, ...swatches.slice(row * columns, (row + 1) * columns));
      return Math.min(Math.floor(most / LABEL_ITEMS) * SWATCH_LINE_PX, size.height / rows / 2);
    });
    const height = size.height - sum(feet);
    const byHeight = height / (fixed + rows * tallest * FLATTEST_UNIT);
    const tube = Math.min(WIDEST_TUBE_PX, size.width / columns / pitch, byHeight);
    const unit = Math.min(tube * tallestUnit, (height - fixed * tube) / rows / tallest);
    const cell = Math.min(size.width / columns, Math.max(tube * widestPitch, touch));
    const merit = ((tube * unit) / ROW_COST ** rows) * (cell < touch ? 0.3 : 1);
    return { rows, columns, tube, unit, cell, feet, merit };
  };
  const { rows, columns, tube, unit, cell, feet } = [1, 2, 3, 4, 5]
    .map(plan)
    .reduce((best, next) => (next.merit > best.merit ? next : best));

  const rowHeight = tallest * unit + (NECK + gap) * tube;
  const top = (size.height - sum(feet) - rows * rowHeight + headroom * tube) / 2;
  const slots = capacities.map((capacity, index): Slot => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, capacities.length - row * columns);
    const left = (size.width - inRow * cell) / 2 + (index % columns) * cell;
    const above = row * rowHeight + sum(feet.slice(0, row));
    const target = { left, top: top + above, width: cell, height: rowHeight };
    const height = capacity * unit + NECK * tube;
    const y = target.top + rowHeight - (gap / 2) * tube - height;
    return { x: left + cell / 2, y, height, row, target };
  });
  return { ...size, tubeWidth: tube, unitHeight: unit, slots };
}

function sum(values: number[]): number {
  return values.reduce((a, b) => a + b, 0);
}

/** How far down a tube's target its number stands: at the foot, but never over the glass. */
export function labelTop({ y, height, target }: Slot): number {
  return Math.max(target.height - LABEL_HEIGHT_PX, y + height - target.top - 1);
}
