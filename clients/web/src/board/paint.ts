// Draws a board frame by frame, doing as little as it can: only what has changed is drawn again,
// and a tube at rest is copied from a picture of itself.

import { type Box, boxOf, damage, overlap } from "./damage";
import type { Layout } from "./layout";
import { paintOf } from "./palette";
import type { Frame, Stream } from "./scene";
import { type Look, paintBall, paintTube, type Pen, type Posed } from "./tube";

/** How the rules and the player's hand mark a tube. */
export type Status = Pick<Posed, "selected" | "complete" | "locked">;

interface Picture {
  /** What it shows. */
  key: string;
  canvas: HTMLCanvasElement;
}

/** It holds what the canvas shows, so a new size or look needs a new painter. */
export class Painter {
  readonly #pen: Pen;
  readonly #layout: Layout;
  readonly #look: Look;
  readonly #scale: number;
  /** Null on a board that never animates, where each would be used only once. */
  readonly #pictures: Picture[] | null;
  #painted: Frame | null = null;

  constructor(pen: Pen, layout: Layout, look: Look, animated: boolean) {
    this.#pen = pen;
    this.#layout = layout;
    this.#look = look;
    this.#scale = pen.canvas.width / layout.width;
    this.#pictures = animated ? [] : null;
  }

  paint(frame: Frame, statuses: Status[], now: number): void {
    const [pen, layout, look, scale] = [this.#pen, this.#layout, this.#look, this.#scale];
    const { width, height, tubeWidth } = layout;
    const figures = frame.figures.map((figure, index): Posed => ({
      ...figure,
      ...statuses[index],
    }));
    const [before, after] = [this.#painted, { ...frame, figures }];
    this.#painted = after;
    const whole = { left: 0, top: 0, right: width, bottom: height };
    const box = before ? damage(before, after, tubeWidth) : whole;
    if (!box) return;
    const area = this.#pixels(box);
    pen.save();
    pen.beginPath();
    pen.rect(...area);
    pen.clip();
    pen.clearRect(...area);
    pen.scale(scale, scale);

    const paintTubes = (aloft: boolean): void => {
      figures.forEach((figure, index) => {
        if (figure.aloft !== aloft || !overlap(box, boxOf(figure, tubeWidth))) return;
        const resting = !figure.aloft && !figure.busy && figure.ripple === 0;
        if (!resting || !this.#copy(figure, index)) paintTube(pen, layout, figure, look, now);
      });
    };
    paintTubes(false);
    for (const stream of frame.streams) {
      if (look.balls) paintBall(pen, layout, stream.color, stream.x, stream.bottom, look);
      else paintStream(pen, layout, stream, look);
    }
    paintTubes(true);
    pen.restore();
  }

  /** Copies an upright tube from its picture, taking that first if need be. */
  #copy(figure: Posed, index: number): boolean {
    const [layout, scale] = [this.#layout, this.#scale];
    const slot = layout.slots[index];
    if (!this.#pictures || !slot) return false;
    const home = { ...figure, x: slot.x, y: slot.y };
    const [left, top, width, height] = this.#pixels(boxOf(home, layout.tubeWidth));
    const picture = (this.#pictures[index] ??= {
      key: "",
      canvas: document.createElement("canvas"),
    });
    const key = JSON.stringify(home);
    if (picture.key !== key) {
      // Sizing a canvas clears it.
      const pen = Object.assign(picture.canvas, { width, height }).getContext("2d");
      if (!pen) return false;
      pen.setTransform(scale, 0, 0, scale, -left, -top);
      paintTube(pen, layout, home, this.#look, 0);
      picture.key = key;
    }
    // By whole pixels, which is both sharp and quick.
    const shift = (length: number): number => Math.round(length * scale);
    this.#pen.save();
    this.#pen.resetTransform();
    this.#pen.drawImage(
      picture.canvas,
      left + shift(figure.x - slot.x),
      top + shift(figure.y - slot.y),
    );
    this.#pen.restore();
    return true;
  }

  /** A box on whole pixels, or its edges would be painted twice over. */
  #pixels({ left, top, right, bottom }: Box): [x: number, y: number, w: number, h: number] {
    const scale = this.#scale;
    const [x, y] = [Math.floor(left * scale), Math.floor(top * scale)];
    return [x, y, Math.ceil(right * scale) - x, Math.ceil(bottom * scale) - y];
  }
}

function paintStream(pen: Pen, { tubeWidth: width }: Layout, stream: Stream, look: Look): void {
  const { x, top, bottom, progress } = stream;
  const splash = look.pour === "splash";
  const strength = Math.min(1, progress * 8, (1 - progress) * 5);
  const thickness = width * (splash ? 0.24 : 0.15) * strength;
  pen.fillStyle = paintOf(stream.color).fill;
  pen.beginPath();
  const length = (bottom - top + thickness) * Math.min(1, progress * 9);
  pen.roundRect(x - thickness / 2, top - thickness / 2, thickness, Math.max(0, length), thickness);
  // Drops leap from where it lands.
  const drops = splash ? 12 : 4;
  for (let drop = 0; drop < drops; drop += 1) {
    const flight = (progress * 2.5 + drop / drops) % 1;
    const dropX = x + (drop % 2 ? 1 : -1) * flight * width * (splash ? 0.42 : 0.33);
    const dropY = bottom - Math.sin(flight * Math.PI) * width * (0.2 + drop * 0.05);
    pen.moveTo(dropX, dropY);
    pen.arc(dropX, dropY, width * (splash ? 0.065 : 0.04) * strength, 0, 2 * Math.PI);
  }
  pen.fill();
}
