// Draws a frame. Each kind of cell is drawn once at each size at which it rests, and then copied.

import {
  blockOf,
  type Cell,
  cellsOf,
  colorOf,
  EMPTY,
  filledCells,
  type Grid,
  type Place,
  sizeOf,
  symbolAt,
} from "decant-client/blocks";
import type { BlocksPuzzle } from "decant-client/protocol/server";
import type { Pen } from "../../games/drawing/surface";
import { paintOf } from "../../tubes/board/palette";
import { GUIDE, type Layer, layersOf, outlineOf, patternOf, SIDE, UNWANTED, WANTED } from "../art";
import type { Layout } from "./layout";
import type { Burst, Figure, Frame, Tile } from "./scene";

/** Where the piece in hand would land. */
export interface Preview {
  place: Place;
  /** The cells that its first wave would hit. Later waves are the player's to foresee. */
  hits: Cell[];
  legal: boolean;
}

export interface Setting {
  puzzle: BlocksPuzzle;
  layout: Layout;
  marks: boolean;
  /** Pixels to each of the layout's. */
  scale: number;
}

const REFUSED = "#ff3b4e";
const GLOW = "#ffc531";
/** In cells any smaller, a mark is only a smudge. */
const SMALLEST_MARKED_PX = 9;
const DASHES = [0.12, 0.21];
const SPARKS = 4;

const paths = new Map<string, Path2D>();

function pathOf(text: string): Path2D {
  const path = paths.get(text) ?? new Path2D(text);
  paths.set(text, path);
  return path;
}

/** It works in the canvas's own pixels, so that what rests is copied and not stretched. */
export class Painter {
  readonly #pen: Pen;
  readonly #setting: Setting;
  readonly #pattern: Grid | undefined;
  /** Null on a board that never animates, where each would be used too seldom. */
  readonly #pictures: Map<string, OffscreenCanvas> | null;
  /** The empty grid, likewise. */
  readonly #floor: OffscreenCanvas | null = null;

  constructor(pen: Pen, setting: Setting, animated: boolean) {
    [this.#pen, this.#setting, this.#pattern] = [pen, setting, patternOf(setting.puzzle)];
    this.#pictures = animated ? new Map() : null;
    // A picture takes frames to make on a slow phone, so none is left for when a piece is lifted.
    if (!animated) return;
    for (const { color } of setting.puzzle.pieces) this.#onGrid(blockOf(color), [0, 0], 1);
    pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
    this.#paintFloor();
    this.#floor = new OffscreenCanvas(...this.#corner(sizeOf(setting.puzzle.grid)));
    this.#floor.getContext("2d")?.drawImage(pen.canvas, 0, 0);
  }

  paint({ tiles, bursts, figures }: Frame, preview: Preview | null, hint: Place | null): void {
    const [pen, pattern] = [this.#pen, this.#pattern];
    const { layout, scale } = this.#setting;
    pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
    if (this.#floor) pen.drawImage(this.#floor, 0, 0);
    else this.#paintFloor();
    for (const tile of tiles) this.#tile(tile);
    if (pattern) this.#outline(pattern, [0, 0], GUIDE, []);
    if (hint) this.#ghost(hint, 0.3, GUIDE, DASHES);
    if (preview) this.#preview(preview);
    for (const burst of bursts) this.#burst(burst, layout.cell * scale);
    for (const figure of figures) if (!figure.aloft) this.#figure(figure);
    for (const figure of figures) if (figure.aloft) this.#figure(figure);
  }

  #paintFloor(): void {
    for (const cell of cellsOf(this.#setting.puzzle.grid)) {
      const wanted = this.#pattern && symbolAt(this.#pattern, cell) !== EMPTY;
      this.#onGrid(wanted ? "wanted" : EMPTY, cell, 1);
    }
  }

  #tile({ symbol, cell, scale }: Tile): void {
    this.#onGrid(symbol, cell, scale);
    const unwanted = this.#pattern && symbolAt(this.#pattern, cell) === EMPTY;
    if (unwanted) this.#onGrid("unwanted", cell, scale);
  }

  #preview({ place, hits, legal }: Preview): void {
    const pen = this.#pen;
    const side = this.#setting.layout.cell * this.#setting.scale;
    const { fill } = paintOf(this.#setting.puzzle.pieces[place[0]]?.color ?? null);
    this.#ghost(place, 0.4, legal ? fill : REFUSED, []);
    [pen.fillStyle, pen.strokeStyle] = legal ? ["#fff", GLOW] : [REFUSED, REFUSED];
    pen.lineWidth = side * 0.08;
    pen.beginPath();
    for (const cell of hits) {
      const [x, y] = this.#corner(cell);
      pen.roundRect(x + side * 0.05, y + side * 0.05, side * 0.9, side * 0.9, side * 0.16);
    }
    pen.globalAlpha = 0.35;
    pen.fill();
    pen.globalAlpha = 1;
    pen.stroke();
  }

  #ghost([piece, row, col]: Place, opacity: number, edge: string, dashes: number[]): void {
    const { shape = [], color = 0 } = this.#setting.puzzle.pieces[piece] ?? {};
    this.#pen.globalAlpha = opacity;
    for (const [down, right] of filledCells(shape)) {
      this.#onGrid(blockOf(color), [row + down, col + right], 1);
    }
    this.#pen.globalAlpha = 1;
    this.#outline(shape, [row, col], edge, dashes);
  }

  #outline(shape: Grid, at: Cell, color: string, dashes: number[]): void {
    const pen = this.#pen;
    const side = this.#setting.layout.cell * this.#setting.scale;
    pen.save();
    pen.setTransform(side, 0, 0, side, ...this.#corner(at));
    pen.setLineDash(dashes);
    [pen.strokeStyle, pen.lineWidth, pen.lineCap] = [color, 0.09, "round"];
    pen.stroke(pathOf(outlineOf(shape)));
    pen.restore();
  }

  #burst({ symbol, cell, progress, sparks }: Burst, side: number): void {
    const pen = this.#pen;
    const [x, y] = this.#corner(cell);
    pen.globalAlpha = Math.max(0, 0.8 - Math.abs(progress - 0.2) * 3);
    pen.fillStyle = "#fff";
    pen.fillRect(x + side * 0.06, y + side * 0.06, side * 0.88, side * 0.88);
    pen.globalAlpha = 1;
    if (!sparks || progress < 0.25) return;
    const color = colorOf(symbol);
    pen.fillStyle =
      color === null ? (layersOf(symbol, false)[1]?.fill ?? GLOW) : paintOf(color).fill;
    const [size, reach] = [side * 0.3 * (1 - progress), side * 1.1 * progress];
    for (let spark = 0; spark < SPARKS; spark += 1) {
      // Each cell throws its sparks a way of its own.
      const angle = cell[0] * 2.4 + cell[1] * 1.7 + (2 * Math.PI * spark) / SPARKS;
      const [dx, dy] = [Math.cos(angle) * reach, Math.sin(angle) * reach];
      pen.fillRect(x + (side - size) / 2 + dx, y + (side - size) / 2 + dy, size, size);
    }
  }

  #figure({ piece, x, y, unit, waiting, aloft }: Figure): void {
    const { puzzle, layout, scale } = this.#setting;
    const { shape = [], color = 0 } = puzzle.pieces[piece] ?? {};
    const [rows, cols] = sizeOf(shape);
    const side = Math.max(1, Math.round(unit * scale));
    const left = Math.round(x * scale - (cols * side) / 2);
    const top = Math.round(y * scale - (rows * side) / 2);
    const rest = aloft ? Math.round(layout.cell * scale) : side;
    this.#pen.globalAlpha = waiting ? 0.35 : 1;
    for (const [row, col] of filledCells(shape)) {
      this.#stamp(blockOf(color), left + col * side, top + row * side, side, rest);
    }
    this.#pen.globalAlpha = 1;
  }

  #corner([row, col]: Cell): [x: number, y: number] {
    const { layout, scale } = this.#setting;
    const { grid, cell } = layout;
    return [
      Math.round((grid.left + col * cell) * scale),
      Math.round((grid.top + row * cell) * scale),
    ];
  }

  #onGrid(kind: string, cell: Cell, scale: number): void {
    const side = Math.round(this.#setting.layout.cell * this.#setting.scale);
    const [x, y] = this.#corner(cell);
    const inset = (side * (1 - scale)) / 2;
    this.#stamp(kind, x + inset, y + inset, side * scale, side);
  }

  /** `rest` is the side of the picture to copy from. */
  #stamp(kind: string, x: number, y: number, side: number, rest: number): void {
    const key = `${kind} ${rest}`;
    let picture = this.#pictures?.get(key);
    if (this.#pictures && !picture) {
      picture = new OffscreenCanvas(rest, rest);
      const pen = picture.getContext("2d");
      if (pen) fillLayers(pen, this.#layers(kind, rest), 0, 0, rest);
      this.#pictures.set(key, picture);
    }
    if (picture) this.#pen.drawImage(picture, x, y, side, side);
    else fillLayers(this.#pen, this.#layers(kind, rest), x, y, side);
  }

  #layers(kind: string, side: number): Layer[] {
    const { marks, scale } = this.#setting;
    if (kind === "wanted") return WANTED;
    if (kind === "unwanted") return UNWANTED;
    return layersOf(kind, marks && side >= SMALLEST_MARKED_PX * scale);
  }
}

function fillLayers(pen: Pen, layers: Layer[], x: number, y: number, side: number): void {
  for (const { path, fill, scale = 1 } of layers) {
    const [zoom, inset] = [(side * scale) / SIDE, (side * (1 - scale)) / 2];
    pen.setTransform(zoom, 0, 0, zoom, x + inset, y + inset);
    pen.fillStyle = fill;
    pen.fill(pathOf(path));
  }
  pen.resetTransform();
}
