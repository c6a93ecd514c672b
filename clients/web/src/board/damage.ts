// Which part of a board must be drawn again. Most of it stands still during a pour, and filling
// its pixels is most of a frame's cost.

import type { Figure, Frame } from "./scene";

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** How far glow, rim and stopper reach beyond the glass, in tube widths. */
const MARGIN = 0.33;

export function boxOf({ x, y, angle, height }: Figure, width: number): Box {
  const [footX, footY] = [x - height * Math.sin(angle), y + height * Math.cos(angle)];
  const reach = width * (0.5 + MARGIN);
  return {
    left: Math.min(x, footX) - reach,
    right: Math.max(x, footX) + reach,
    top: Math.min(y, footY) - (angle === 0 ? width * MARGIN : reach),
    bottom: Math.max(y, footY) + (angle === 0 ? width * MARGIN : reach),
  };
}

export function overlap(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/** One box, which clips faster than several, around all that differs between two frames. */
export function damage(before: Frame, after: Frame, width: number): Box | null {
  const tubes = after.figures.flatMap((figure, index) => {
    const old = before.figures[index] ?? figure;
    const same = figure.ripple === 0 && JSON.stringify(old) === JSON.stringify(figure);
    return same ? [] : [boxOf(old, width), boxOf(figure, width)];
  });
  const streams = [...before.streams, ...after.streams].map(({ x, top, bottom }) => ({
    left: x - width / 2,
    right: x + width / 2,
    top: Math.min(top, bottom) - width,
    bottom: Math.max(top, bottom) + width * MARGIN,
  }));
  const boxes = [...tubes, ...streams];
  if (boxes.length === 0) return null;
  return {
    left: Math.min(...boxes.map((box) => box.left)),
    top: Math.min(...boxes.map((box) => box.top)),
    right: Math.max(...boxes.map((box) => box.right)),
    bottom: Math.max(...boxes.map((box) => box.bottom)),
  };
}
