// Draws one frame of a board: glass, liquid, marks and streams. Its colours suit both themes.

import type { Color } from "../protocol/server";
import { boxOf, damage, overlap } from "./damage";
import type { Layout } from "./layout";
import { surfaceLevel } from "./liquid";
import { paintOf } from "./palette";
import type { Figure, Frame, Stream } from "./scene";

export interface Look {
  balls: boolean;
  marks: boolean;
  selected: number | null;
  complete: boolean[];
  locked: boolean[];
}

type Pen = CanvasRenderingContext2D;

const GLASS = "rgb(130 145 205 / 13%)";
const RIM = "#7f8bbd";
const SELECTED = "#6d7dff";
const COMPLETE = "#1fb866";
/** Below this width, in pixels, marks and highlights would only be noise. */
const DETAIL_PX = 13;

const markPaths = new Map<Color | null, Path2D>();

/** Paints a frame. Given the frame that the canvas holds, it paints only what has changed. */
export function paintBoard(
  pen: Pen,
  layout: Layout,
  frame: Frame,
  painted: Frame | null,
  look: Look,
  now: number,
): void {
  const { figures, streams } = frame;
  const { width, height, tubeWidth } = layout;
  const whole = { left: 0, top: 0, right: width, bottom: height };
  const box = painted ? damage(painted, frame, tubeWidth) : whole;
  if (!box) return;
  const scale = pen.canvas.width / width;
  // On whole pixels, or the edges would be painted twice over.
  const [x, y] = [Math.floor(box.left * scale), Math.floor(box.top * scale)];
  pen.save();
  pen.beginPath();
  pen.rect(x, y, Math.ceil(box.right * scale) - x, Math.ceil(box.bottom * scale) - y);
  pen.clip();
  pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.scale(scale, scale);

  const paintTubes = (aloft: boolean): void => {
    figures.forEach((figure, index) => {
      const due = figure.aloft === aloft && overlap(box, boxOf(figure, tubeWidth));
      if (due) paintTube(pen, layout, figure, index, look, now);
    });
  };
  paintTubes(false);
  for (const stream of streams) {
    if (look.balls) paintBall(pen, layout, stream.color, stream.x, stream.bottom, look);
    else paintStream(pen, layout, stream);
  }
  paintTubes(true);
  pen.restore();
}

function paintTube(
  pen: Pen,
  layout: Layout,
  figure: Figure,
  index: number,
  look: Look,
  now: number,
): void {
  const { tubeWidth: width, unitHeight } = layout;
  const { height, angle } = figure;
  const detailed = width >= DETAIL_PX;
  const complete = look.complete[index] === true && !figure.busy;
  const wall = Math.max(0.5, width * 0.045);

  pen.save();
  pen.translate(figure.x, figure.y);
  pen.rotate(angle);
  pen.globalAlpha = look.locked[index] ? 0.45 : 1;
  pen.lineCap = pen.lineJoin = "round";
  const glass = outline(width + (detailed ? wall * 2.4 : 0), height + (detailed ? wall * 1.2 : 0));
  if (complete && detailed) {
    // Wide faint strokes make a glow far more cheaply than a blurred shadow.
    pen.strokeStyle = `rgb(31 200 110 / ${7 + 12 * figure.ripple}%)`;
    for (const spread of [0.14, 0.26, 0.38]) {
      pen.lineWidth = width * spread;
      pen.stroke(glass);
    }
  }
  pen.fillStyle = GLASS;
  pen.fill(glass);

  const units = figure.runs.flatMap(({ color, units }) =>
    Array<Color | null>(Math.floor(units + 0.3)).fill(color),
  );
  if (look.balls) {
    units.forEach((color, at) => paintBall(pen, layout, color, 0, height - at * unitHeight, look));
  } else {
    paintLiquid(pen, layout, figure, now);
    if (detailed) paintShine(pen, width, height);
    // Marks fade as the liquid slides out from under them.
    const alpha = pen.globalAlpha;
    pen.globalAlpha *= Math.max(0, 1 - Math.abs(angle) * 3);
    units.forEach((color, at) => {
      paintMark(pen, layout, color, 0, height - (at + 0.5) * unitHeight, look);
    });
    pen.globalAlpha = alpha;
  }

  const selected = look.selected === index;
  pen.strokeStyle = pen.fillStyle = selected ? SELECTED : complete ? COMPLETE : RIM;
  pen.lineWidth = wall * (selected ? 1.6 : 1);
  pen.stroke(glass);
  if (detailed) {
    pen.beginPath();
    pen.roundRect(-width * 0.63, -wall * 1.4, width * 1.26, wall * 2.4, wall * 1.2);
    // A stopper says "complete" without relying on green.
    if (complete) pen.roundRect(-width * 0.4, -width * 0.2, width * 0.8, width * 0.44, wall * 2);
    pen.fill();
  }
  pen.restore();
}

/** A tube's shape, open at the top, with the middle of its mouth at the origin. */
function outline(width: number, height: number): Path2D {
  const [half, path] = [width / 2, new Path2D()];
  const radius = Math.min(half, height);
  path.moveTo(-half, 0);
  path.arcTo(-half, height, 0, height, radius);
  path.arcTo(half, height, half, 0, radius);
  path.lineTo(half, 0);
  return path;
}

function paintLiquid(pen: Pen, layout: Layout, figure: Figure, now: number): void {
  const { tubeWidth: width, unitHeight } = layout;
  const { height, angle, runs, ripple } = figure;
  pen.save();
  pen.clip(outline(width, height));
  // Surfaces stay level however the glass turns.
  pen.rotate(-angle);
  const lowest = height * Math.cos(angle) + (width / 2) * Math.abs(Math.sin(angle));
  const reach = width / 2 + height * Math.abs(Math.sin(angle));
  let [units, floor] = [0, lowest];
  runs.forEach((run, index) => {
    if (run.units <= 0) return;
    units += run.units;
    const level = lowest - surfaceLevel(width, height, angle, (units * unitHeight) / height);
    const onTop = index === runs.length - 1;
    const wave = onTop ? ripple * width * 0.22 * Math.sin(now / 55) : 0;
    const surface = (): void => {
      pen.beginPath();
      pen.moveTo(-reach, level);
      pen.bezierCurveTo(-reach / 3, level + wave, reach / 3, level - wave, reach, level);
    };
    surface();
    // The overlap hides the seam that smoothing would leave between two layers.
    pen.lineTo(reach, floor + 0.6);
    pen.lineTo(-reach, floor + 0.6);
    pen.fillStyle = paintOf(run.color).fill;
    pen.fill();
    if (onTop && width >= DETAIL_PX) {
      surface();
      pen.strokeStyle = "rgb(255 255 255 / 38%)";
      pen.lineWidth = width * 0.05;
      pen.stroke();
    }
    floor = level;
  });
  pen.restore();
}

function paintShine(pen: Pen, width: number, height: number): void {
  for (const [x, thickness, color] of [
    [-0.35, 0.08, "rgb(255 255 255 / 30%)"],
    [0.42, 0.12, "rgb(20 20 60 / 9%)"],
  ] as const) {
    pen.beginPath();
    pen.moveTo(x * width, width * 0.25);
    pen.lineTo(x * width, height - width * 0.45);
    pen.strokeStyle = color;
    pen.lineWidth = thickness * width;
    pen.stroke();
  }
}

function paintStream(pen: Pen, { tubeWidth: width }: Layout, stream: Stream): void {
  const { x, top, bottom, progress } = stream;
  const strength = Math.min(1, progress * 8, (1 - progress) * 5);
  const thickness = width * 0.15 * strength;
  pen.fillStyle = paintOf(stream.color).fill;
  pen.beginPath();
  const length = (bottom - top + thickness) * Math.min(1, progress * 9);
  pen.roundRect(x - thickness / 2, top - thickness / 2, thickness, Math.max(0, length), thickness);
  // Drops leap from where it lands.
  for (const drop of [0, 1, 2, 3]) {
    const flight = (progress * 2.5 + drop / 4) % 1;
    const dropX = x + (drop % 2 ? 1 : -1) * flight * width * 0.33;
    const dropY = bottom - Math.sin(flight * Math.PI) * width * (0.2 + drop * 0.05);
    pen.moveTo(dropX, dropY);
    pen.arc(dropX, dropY, width * 0.04 * strength, 0, 2 * Math.PI);
  }
  pen.fill();
}

function paintBall(
  pen: Pen,
  layout: Layout,
  color: Color | null,
  x: number,
  bottom: number,
  look: Look,
): void {
  const radius = layout.unitHeight * 0.49;
  const y = bottom - layout.unitHeight / 2;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = paintOf(color).fill;
  pen.fill();
  pen.beginPath();
  pen.arc(x, y, radius * 0.78, 1.1 * Math.PI, 1.4 * Math.PI);
  pen.strokeStyle = "rgb(255 255 255 / 50%)";
  pen.lineWidth = radius * 0.14;
  pen.stroke();
  paintMark(pen, layout, color, x, y, look);
}

function paintMark(
  pen: Pen,
  { tubeWidth, unitHeight }: Layout,
  color: Color | null,
  x: number,
  y: number,
  look: Look,
): void {
  if (tubeWidth < DETAIL_PX || (!look.marks && color !== null)) return;
  const { mark, ink } = paintOf(color);
  const path = markPaths.get(color) ?? new Path2D(mark);
  markPaths.set(color, path);
  const size = Math.min(unitHeight * 0.7, Math.max(tubeWidth * 0.36, 11));
  pen.save();
  pen.translate(x - size / 2, y - size / 2);
  pen.scale(size / 24, size / 24);
  pen.globalAlpha *= 0.85;
  pen.fillStyle = ink;
  pen.fill(path);
  pen.restore();
}
