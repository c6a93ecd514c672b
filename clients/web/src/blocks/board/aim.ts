// Where a player means a piece to go.

import {
  type Cell,
  filledCells,
  type Game,
  type Grid,
  judgeFit,
  type Place,
  sizeOf,
} from "decant-client/blocks";
import type { Layout } from "./layout";
import type { Point } from "./scene";

/** How far a dragged piece may be from where it lands, in cells. */
const REACH = 0.85;

function shapeOf({ puzzle }: Game, piece: number): Grid {
  return puzzle.pieces[piece]?.shape ?? [];
}

function fits(game: Game, place: Place): boolean {
  return judgeFit(game.puzzle, game, place) === null;
}

/** The cell under a point, if any. */
export function cellAt({ grid, cell }: Layout, { x, y }: Point): Cell | null {
  const [down, right] = [y - grid.top, x - grid.left];
  const inside = down >= 0 && down < grid.height && right >= 0 && right < grid.width;
  return inside ? [Math.floor(down / cell), Math.floor(right / cell)] : null;
}

/**
 * The ways to lay a piece over a cell, the most nearly centred on it first. So every place at which
 * the piece fits is the first of some cell.
 */
export function placesOver(game: Game, piece: number, [row, col]: Cell): Place[] {
  const shape = shapeOf(game, piece);
  const [rows, cols] = sizeOf(shape);
  const offCentre = ([down, right]: Cell): number =>
    Math.hypot(down - (rows - 1) / 2, right - (cols - 1) / 2);
  return filledCells(shape)
    .sort((a, b) => offCentre(a) - offCentre(b))
    .map(([down, right]): Place => [piece, row - down, col - right])
    .filter((place) => fits(game, place));
}

/** The nearest place at which a dragged piece fits, given where its middle is. */
export function placeNear(game: Game, piece: number, layout: Layout, at: Point): Place | null {
  const [rows, cols] = sizeOf(shapeOf(game, piece));
  const row = (at.y - layout.grid.top) / layout.cell - rows / 2;
  const col = (at.x - layout.grid.left) / layout.cell - cols / 2;
  const distance = ([, down, right]: Place): number => Math.hypot(down - row, right - col);
  const [top, left] = [Math.floor(row), Math.floor(col)];
  const near = [0, 1]
    .flatMap((down) => [0, 1].map((right): Place => [piece, top + down, left + right]))
    .filter((place) => distance(place) <= REACH && fits(game, place));
  return near.sort((a, b) => distance(a) - distance(b))[0] ?? null;
}

/** The space between a finger and the foot of the piece that it drags. */
export const CLEARANCE_PX = 30;

/** Where a dragged piece's middle is: under a mouse, but above a finger, which would hide it. */
export function heldAt(
  game: Game,
  piece: number,
  layout: Layout,
  at: Point,
  touch: boolean,
): Point {
  const [rows] = sizeOf(shapeOf(game, piece));
  return touch ? { x: at.x, y: at.y - CLEARANCE_PX - (rows * layout.cell) / 2 } : at;
}
