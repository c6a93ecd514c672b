// Draws a board frame by frame, doing as little as it can: only what has changed is drawn again,
// and a tube at rest is copied from a picture of itself.

import type { Pen } from "../../games/drawing/surface";
import { type Box, boxOf, boxOfRipple, boxOfStream, include, overlap } from "./damage";
import type { Layout } from "./layout";
import { paintOf } from "./palette";
import type { Figure, Frame, Stream } from "./scene";
import { type Look, paintBall, paintTube, type Status } from "./tube";

/** A tube as the canvas shows it. */
interface Shown {
  figure: Figure;
  status: Status;
  box: Box;
}

interface Picture extends Shown {
  canvas: OffscreenCanvas;
}

/** It holds what the canvas shows, so a new size or look needs a new painter. */
export class Painter {
  readonly #pen: Pen;
  readonly #layout: Layout;
  readonly #look: Look;
  readonly #scale: number;
  readonly #shown: Shown[] = [];
  /** Null on a board that never animates, where each would be used only once. */
  readonly #pictures: Picture[] | null;
  #streams: Stream[] = [];

  constructor(pen: Pen, layout: Layout, look: Look, animated: boolean) {
    this.#pen = pen;
    this.#layout = layout;
    this.#look = look;
    this.#scale = pen.canvas.width / layout.width;
    this.#pictures = animated ? [] : null;
  }

  paint({ figures, streams }: Frame, statuses: Status[], now: number): void {
    const { width, height, tubeWidth } = this.#layout;
    const first = this.#shown.length === 0;
    const damage: Box[] = first ? [{ left: 0, top: 0, right: width, bottom: height }] : [];
    figures.forEach((figure, index) => {
      const [old, status = {}] = [this.#shown[index], statuses[index]];
      if (old?.figure === figure && alike(old.status, status)) return;
      const box = boxOf(figure, tubeWidth);
      this.#shown[index] = { figure, status, box };
      // A complete tube's glow fades with its ripple.
      const calm = old && alike(old.status, status) && !status.complete;
      const ripple = calm ? boxOfRipple(old.figure, figure, this.#layout) : null;
      if (old && !ripple) include(damage, old.box);
      include(damage, ripple ?? box);
    });
    for (const stream of [...this.#streams, ...streams]) {
      include(damage, boxOfStream(stream, tubeWidth));
    }
    this.#streams = streams;
    for (const box of damage) this.#repaint(box, now);
  }

  #repaint(box: Box, now: number): void {
    const [pen, layout, look, scale] = [this.#pen, this.#layout, this.#look, this.#scale];
    const [left, top, width, height] = this.#pixels(box);
    pen.save();
    pen.beginPath();
    pen.rect(left, top, width, height);
    pen.clip();
    pen.clearRect(left, top, width, height);
    pen.scale(scale, scale);

    const paintTubes = (aloft: boolean): void => {
      this.#shown.forEach((shown, index) => {
        const { figure, status } = shown;
        if (figure.aloft !== aloft || !overlap(box, shown.box)) return;
        const resting = !figure.aloft && !figure.busy && figure.ripple === 0;
        if (resting && this.#copy(shown, index)) return;
        paintTube(pen, layout, figure, status, look, now);
      });
    };
    paintTubes(false);
    for (const stream of this.#streams) {
      if (!overlap(box, boxOfStream(stream, layout.tubeWidth))) continue;
      if (look.balls) paintBall(pen, layout, stream.color, stream.x, stream.bottom, look);
      else paintStream(pen, layout, stream, look);
    }
    paintTubes(true);
    pen.restore();
  }

  /** Copies an upright tube from its picture, taking that first if need be. */
  #copy({ figure, status }: Shown, index: number): boolean {
    const [layout, scale] = [this.#layout, this.#scale];
    const slot = layout.slots[index];
    if (!this.#pictures || !slot) return false;
    let picture = this.#pictures[index];
    if (picture?.figure.runs !== figure.runs || !alike(picture.status, status)) {
      const home = { ...figure, x: slot.x, y: slot.y };
      const box = boxOf(home, layout.tubeWidth);
      const [left, top, width, height] = this.#pixels(box);
      const canvas = picture?.canvas ?? new OffscreenCanvas(width, height);
      const pen = canvas.getContext("2d");
      if (!pen) return false;
      pen.resetTransform();
      pen.clearRect(0, 0, width, height);
      pen.setTransform(scale, 0, 0, scale, -left, -top);
      paintTube(pen, layout, home, status, this.#look, 0);
      picture = this.#pictures[index] = { figure: home, status, box, canvas };
    }
    // By whole pixels, which is both sharp and quick.
    const [left, top, width, height] = this.#pixels(picture.box);
    const x = left + Math.round((figure.x - slot.x) * scale);
    const y = top + Math.round((figure.y - slot.y) * scale);
    this.#pen.drawImage(picture.canvas, x / scale, y / scale, width / scale, height / scale);
    return true;
  }

  /** A box on whole pixels, or its edges would be painted twice over. */
  #pixels({ left, top, right, bottom }: Box): [x: number, y: number, w: number, h: number] {
    const scale = this.#scale;
    const [x, y] = [Math.floor(left * scale), Math.floor(top * scale)];
    return [x, y, Math.ceil(right * scale) - x, Math.ceil(bottom * scale) - y];
  }
}

function alike(a: Status, b: Status): boolean {
  return a.selected === b.selected && a.complete === b.complete && a.locked === b.locked;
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
