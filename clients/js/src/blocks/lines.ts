// Finding the lines of a grid: full rows and columns, or runs of one colour.

import type { BlocksRules } from "../protocol/server.js";
import { type Cell, cellsOf, colorOf, EMPTY, type Grid, sizeOf, symbolAt } from "./grid.js";

/** Its cells, from the top or the left. */
export type Line = Cell[];

const STRAIGHT: Cell[] = [
  [0, 1],
  [1, 0],
];
const DIAGONAL: Cell[] = [
  [1, 1],
  [1, -1],
];

export function findLines(grid: Grid, clear: BlocksRules["clear"] = "lines"): Line[] {
  if (clear === "none") return [];
  if (clear === "lines") return fullLines(grid);
  const steps = clear.diagonal ? [...STRAIGHT, ...DIAGONAL] : STRAIGHT;
  return cellsOf(grid)
    .flatMap((start) => steps.map((step) => runFrom(grid, start, step)))
    .filter((run) => run.length >= clear.match);
}

function fullLines(grid: Grid): Line[] {
  const [rows, cols] = sizeOf(grid);
  const times = <T>(length: number, make: (index: number) => T): T[] =>
    Array.from({ length }, (_, index) => make(index));
  return [
    ...times(rows, (row) => times(cols, (col): Cell => [row, col])),
    ...times(cols, (col) => times(rows, (row): Cell => [row, col])),
  ].filter((line) => line.every((cell) => symbolAt(grid, cell) !== EMPTY));
}

/** The whole run of one colour that begins at a cell. It is empty if none begins there. */
function runFrom(grid: Grid, start: Cell, [down, right]: Cell): Line {
  const symbol = symbolAt(grid, start);
  const at = (steps: number): Cell => [start[0] + steps * down, start[1] + steps * right];
  const run: Line = [];
  if (colorOf(symbol) === null || symbolAt(grid, at(-1)) === symbol) return run;
  while (symbolAt(grid, at(run.length)) === symbol) run.push(at(run.length));
  return run;
}
