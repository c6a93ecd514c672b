// Draws one tube: glass, liquid and marks. Its colours suit both themes.

import type { Color } from "decant-client/protocol/server";
import type { CosmeticChoice } from "../../device/cosmetics";
import type { Pen } from "../../games/drawing/surface";
import type { Layout } from "./layout";
import { surfaceLevel } from "./liquid";
import { paintOf } from "./palette";
import type { Figure } from "./scene";
import { outline, paintTrim, skinOf } from "./skins";

export interface Look extends Pick<CosmeticChoice, "tube" | "liquid" | "pour"> {
  balls: boolean;
  marks: boolean;
}

/** How the rules and the player's hand mark a tube. */
export interface Status {
  selected?: boolean;
  complete?: boolean;
  locked?: boolean;
}

const SELECTED = "#6d7dff";
const COMPLETE = "#1fb866";
/** Below this width, in pixels, marks and highlights would only be noise. */
const DETAIL_PX = 13;
/** How far liquid is painted beyond its volume to meet the wall, in tube widths. */
const BLEED = 0.07;

const markPaths = new Map<Color | null, Path2D>();

export function paintTube(
  pen: Pen,
  layout: Layout,
  figure: Figure,
  status: Status,
  look: Look,
  now: number,
): void {
  const { tubeWidth: width, unitHeight } = layout;
  const { height, angle } = figure;
  const { selected } = status;
  const skin = skinOf(look.tube);
  const detailed = width >= DETAIL_PX;
  const complete = status.complete === true && !figure.busy;
  const wall = Math.max(0.5, width * 0.045);

  pen.save();
  pen.translate(figure.x, figure.y);
  pen.rotate(angle);
  pen.globalAlpha = status.locked ? 0.45 : 1;
  pen.lineCap = pen.lineJoin = "round";
  const glass = outline(
    skin,
    width + (detailed ? wall * 2.4 : 0),
    height + (detailed ? wall * 1.2 : 0),
  );
  const halo = complete ? `rgb(31 200 110 / ${7 + 12 * figure.ripple}%)` : skin.halo;
  if (halo && detailed) {
    // Wide faint strokes make a glow far more cheaply than a blurred shadow.
    pen.strokeStyle = halo;
    for (const spread of [0.14, 0.26, 0.38]) {
      pen.lineWidth = width * spread;
      pen.stroke(glass);
    }
  }
  pen.fillStyle = skin.glass;
  pen.fill(glass);

  const units = figure.runs.flatMap(({ color, units }) =>
    Array<Color | null>(Math.floor(units + 0.3)).fill(color),
  );
  if (look.balls) {
    units.forEach((color, at) => paintBall(pen, layout, color, 0, height - at * unitHeight, look));
  } else {
    pen.save();
    // Up to the middle of the wall, which hides the steps that a clip leaves in a worker.
    pen.clip(glass);
    paintLiquid(pen, layout, figure, look, now);
    pen.restore();
    if (detailed) paintShine(pen, width, height);
    // Marks fade as the liquid slides out from under them.
    const alpha = pen.globalAlpha;
    pen.globalAlpha *= Math.max(0, 1 - Math.abs(angle) * 3);
    (pen.globalAlpha > 0 ? units : []).forEach((color, at) => {
      paintMark(pen, layout, color, 0, height - (at + 0.5) * unitHeight, look);
    });
    pen.globalAlpha = alpha;
  }

  pen.strokeStyle = pen.fillStyle = selected ? SELECTED : complete ? COMPLETE : skin.rim;
  pen.lineWidth = wall * (skin.wall + (selected ? 0.6 : 0));
  pen.stroke(glass);
  if (detailed) {
    pen.beginPath();
    pen.roundRect(-width * 0.63, -wall * 1.4, width * 1.26, wall * 2.4, wall * 1.2);
    // A stopper says "complete" without relying on green.
    if (complete) pen.roundRect(-width * 0.4, -width * 0.2, width * 0.8, width * 0.44, wall * 2);
    pen.fill();
    paintTrim(pen, skin, width, height);
  }
  pen.restore();
}

function paintLiquid(pen: Pen, layout: Layout, figure: Figure, look: Look, now: number): void {
  const { tubeWidth: width, unitHeight } = layout;
  const { height, angle, runs, ripple } = figure;
  // Surfaces stay level however the glass turns.
  pen.rotate(-angle);
  const lowest = height * Math.cos(angle) + (width / 2) * Math.abs(Math.sin(angle));
  const reach = width * (0.5 + BLEED) + height * Math.abs(Math.sin(angle));
  let [units, floor] = [0, lowest + width * BLEED];
  runs.forEach((run, index) => {
    if (run.units <= 0) return;
    units += run.units;
    const level = lowest - surfaceLevel(width, height, angle, (units * unitHeight) / height);
    const onTop = index === runs.length - 1;
    const wave = onTop
      ? ripple * width * (look.pour === "splash" ? 0.5 : 0.22) * Math.sin(now / 55)
      : 0;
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
    if (width >= DETAIL_PX) paintFinish(pen, width, reach, level, floor, look);
    if (onTop && width >= DETAIL_PX) {
      surface();
      pen.strokeStyle = "rgb(255 255 255 / 38%)";
      pen.lineWidth = width * 0.05;
      pen.stroke();
    }
    floor = level;
  });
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

/** What a liquid cosmetic lays over the colour, between two levels. */
function paintFinish(
  pen: Pen,
  width: number,
  reach: number,
  level: number,
  floor: number,
  { liquid }: Look,
): void {
  if (liquid === "gradient") {
    const shade = pen.createLinearGradient(0, level, 0, floor);
    shade.addColorStop(0, "rgb(255 255 255 / 38%)");
    shade.addColorStop(0.45, "rgb(255 255 255 / 0%)");
    shade.addColorStop(1, "rgb(10 10 50 / 28%)");
    pen.fillStyle = shade;
    pen.fill();
  } else if (liquid === "bubbly") {
    pen.beginPath();
    // Along the walls, where the marks aren't.
    for (let n = 0, y = floor - width * 0.14; y > level + width * 0.1; n += 1, y -= width * 0.15) {
      const [x, radius] = [
        reach * (n % 2 ? 1 : -1) * (0.5 + (n % 3) * 0.11),
        width * (0.03 + (n % 4) * 0.012),
      ];
      pen.moveTo(x + radius, y);
      pen.arc(x, y, radius, 0, 2 * Math.PI);
    }
    pen.fillStyle = "rgb(255 255 255 / 55%)";
    pen.fill();
  }
}

export function paintBall(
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
