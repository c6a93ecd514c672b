// How much of the goal is left.

import type { BlocksPuzzle } from "../protocol/server.js";
import {
  blockOf,
  cellsOf,
  CRACKED_WALL,
  EMPTY,
  filledCells,
  type Grid,
  LOCKED,
  STAR,
  symbolAt,
  WALL,
} from "./grid.js";
import type { Effect } from "./judge.js";

/** How near a line of moves has come to the goal. Within one puzzle, lower is better. */
export interface Progress {
  /** The least of the goal that was left at any point on the line. It is 0 only once won. */
  left: number;
  /** Under the goal `stars`, the hits that the walls can still take. Otherwise 0. */
  wall_hits: number;
  /** How much was left at the start. */
  total: number;
}

/** In the goal's own unit: hits to make, cells to fill or change, stars, blocks, lines or waves. */
export function goalLeft(puzzle: BlocksPuzzle, line: readonly Effect[]): number {
  const { goal = "clear" } = puzzle.rules ?? {};
  const grid = line.at(-1)?.grid ?? puzzle.grid;
  if (goal === "clear") return filledCells(grid).length - count(grid, LOCKED) + count(grid, WALL);
  if (goal === "fill") return count(grid, EMPTY);
  if (goal === "stars") return count(grid, STAR);
  if ("color" in goal) return count(grid, blockOf(goal.color));
  if ("pattern" in goal) {
    return cellsOf(grid).filter(
      (cell) => (symbolAt(goal.pattern, cell) === EMPTY) !== (symbolAt(grid, cell) === EMPTY),
    ).length;
  }
  const short =
    "lines" in goal
      ? goal.lines - line.flatMap(({ waves }) => waves.flatMap(({ lines }) => lines)).length
      : goal.waves - Math.max(0, ...line.map(({ waves }) => waves.length));
  return Math.max(0, short);
}

/** It takes the best point of the line, since a good move often adds blocks that a later one clears. */
export function progressOf(puzzle: BlocksPuzzle, line: readonly Effect[]): Progress {
  const total = Math.max(1, goalLeft(puzzle, []));
  const left = Math.min(total, ...line.map((_, at) => goalLeft(puzzle, line.slice(0, at + 1))));
  const grid = line.at(-1)?.grid ?? puzzle.grid;
  const walls = 2 * count(grid, WALL) + count(grid, CRACKED_WALL);
  return { left, wall_hits: puzzle.rules?.goal === "stars" ? walls : 0, total };
}

function count(grid: Grid, symbol: string): number {
  return grid.join("").split(symbol).length - 1;
}
