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

export function layOut(size: Size, capacities: number[], spacing: keyof typeof SPACING): Layout {
  const { pitch, widestPitch, gap, headroom, tallestUnit } = SPACING[spacing];
  const tallest = Math.max(...capacities);
  const touch = spacing === "roomy" ? TOUCH_TARGET_PX : 0;

  const plan = (rows: number) => {
    const columns = Math.ceil(capacities.length / rows);
    const fixed = rows * (NECK + gap) + headroom;
    const byHeight = size.height / (fixed + rows * tallest * FLATTEST_UNIT);
    const tube = Math.min(WIDEST_TUBE_PX, size.width / columns / pitch, byHeight);
    const unit = Math.min(tube * tallestUnit, (size.height - fixed * tube) / rows / tallest);
    const cell = Math.min(size.width / columns, Math.max(tube * widestPitch, touch));
    const merit = ((tube * unit) / ROW_COST ** rows) * (cell < touch ? 0.3 : 1);
    return { rows, columns, tube, unit, cell, merit };
  };
  const { rows, columns, tube, unit, cell } = [1, 2, 3, 4, 5]
    .map(plan)
    .reduce((best, next) => (next.merit > best.merit ? next : best));

  const rowHeight = tallest * unit + (NECK + gap) * tube;
  const top = (size.height - rows * rowHeight + headroom * tube) / 2;
  const slots = capacities.map((capacity, index): Slot => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, capacities.length - row * columns);
    const left = (size.width - inRow * cell) / 2 + (index % columns) * cell;
    const target = { left, top: top + row * rowHeight, width: cell, height: rowHeight };
    const height = capacity * unit + NECK * tube;
    const y = target.top + rowHeight - (gap / 2) * tube - height;
    return { x: left + cell / 2, y, height, row, target };
  });
  return { ...size, tubeWidth: tube, unitHeight: unit, slots };
}

const LABEL_HEIGHT_PX = 17;

/** How far down a tube's target its number stands: at the foot, but never over the glass. */
export function labelTop({ y, height, target }: Slot): number {
  return Math.max(target.height - LABEL_HEIGHT_PX, y + height - target.top - 1);
}
