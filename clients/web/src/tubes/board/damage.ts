// Which parts of a board must be drawn again. Most of it stands still during a pour.

import type { Layout } from "./layout";
import { type Figure, type Stream, volume } from "./scene";

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** How far glow, rim and stopper reach beyond the glass, in tube widths. */
const MARGIN = 0.27;
/** For smoothing, and the thinnest walls. */
const SLACK_PX = 1;

export function boxOf({ x, y, angle, height }: Figure, width: number): Box {
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  const margin = width * MARGIN + SLACK_PX;
  const [across, along] = [width / 2 + margin, height / 2 + margin];
  const [middleX, middleY] = [x - (height / 2) * sin, y + (height / 2) * cos];
  const reachX = across * Math.abs(cos) + along * Math.abs(sin);
  const reachY = across * Math.abs(sin) + along * Math.abs(cos);
  return {
    left: middleX - reachX,
    right: middleX + reachX,
    top: middleY - reachY,
    bottom: middleY + reachY,
  };
}

/** If a tube differs only by a ripple, the band around its surface. */
export function boxOfRipple(before: Figure, after: Figure, layout: Layout): Box | null {
  const { x, y, height, angle, runs } = after;
  const placed = before.x === x && before.y === y && before.angle === 0 && angle === 0;
  if (!placed || before.runs !== runs) return null;
  const level = y + height - volume(runs) * layout.unitHeight;
  const [across, along] = [layout.tubeWidth / 2 + SLACK_PX, layout.tubeWidth * MARGIN + SLACK_PX];
  return { left: x - across, right: x + across, top: level - along, bottom: level + along };
}

export function boxOfStream({ x, top, bottom }: Stream, width: number): Box {
  return {
    left: x - width / 2,
    right: x + width / 2,
    top: Math.min(top, bottom) - width,
    bottom: Math.max(top, bottom) + width * MARGIN,
  };
}

export function overlap(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/** Adds a box to some that don't overlap, and keeps them so by joining any that it touches. */
export function include(boxes: Box[], box: Box): void {
  const at = boxes.findIndex((other) => overlap(other, box));
  const [other] = at < 0 ? [] : boxes.splice(at, 1);
  if (!other) {
    boxes.push(box);
    return;
  }
  include(boxes, {
    left: Math.min(box.left, other.left),
    top: Math.min(box.top, other.top),
    right: Math.max(box.right, other.right),
    bottom: Math.max(box.bottom, other.bottom),
  });
}
