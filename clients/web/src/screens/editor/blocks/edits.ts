// The changes that can be made to a draft of Blocks. Grids, patterns and shapes are rows of text.

import type { BlocksPuzzle } from "decant-client/protocol/server";
import type { Layer } from "../fields";
import type { Spot } from "../usePainting";
import { range, withRules } from "../values";

export const [EMPTY, MARKED] = [".", "x"];
export const LONGEST_SIDE = 10;

export const BLANK_BLOCKS: BlocksPuzzle = { game: "blocks", grid: fit([], 6, 6), pieces: [] };

/** Another puzzle as a draft. */
export function adoptBlocks({ game, grid, pieces, rules }: BlocksPuzzle): BlocksPuzzle {
  return withRules<BlocksPuzzle>({ game, grid, pieces }, rules ?? {});
}

export function widthOf(rows: string[]): number {
  return rows[0]?.length ?? 0;
}

/** Cuts rows and columns from the bottom and the right, or adds empty ones there. */
export function fit(rows: string[], height: number, width: number): string[] {
  return range(0, height - 1).map((y) => (rows[y] ?? "").slice(0, width).padEnd(width, EMPTY));
}

export function put(rows: string[], { x, y }: Spot, symbol: string): string[] {
  return rows.map((row, at) => (at === y ? row.slice(0, x) + symbol + row.slice(x + 1) : row));
}

/** A shape without its empty outer rows and columns. With no cell, it has no rows. */
export function trim(shape: string[]): string[] {
  const used = (row: string): boolean => row.includes(MARKED);
  const rows = shape.slice(shape.findIndex(used), shape.findLastIndex(used) + 1);
  const left = Math.min(...rows.filter(used).map((row) => row.indexOf(MARKED)));
  const right = Math.max(...rows.map((row) => row.lastIndexOf(MARKED)));
  return rows.map((row) => row.slice(left, right + 1));
}

/** The goal's pattern, if it has one. */
export function targetOf({ rules }: BlocksPuzzle): string[] | null {
  const goal = rules?.goal;
  return typeof goal === "object" && "pattern" in goal ? goal.pattern : null;
}

export function paint(
  puzzle: BlocksPuzzle,
  layer: Layer,
  spot: Spot,
  symbol: string,
): BlocksPuzzle {
  const target = targetOf(puzzle);
  if (layer === "start" || !target) return { ...puzzle, grid: put(puzzle.grid, spot, symbol) };
  return withRules(puzzle, { goal: { pattern: put(target, spot, symbol) } });
}

export function resize(puzzle: BlocksPuzzle, height: number, width: number): BlocksPuzzle {
  const target = targetOf(puzzle);
  const resized = { ...puzzle, grid: fit(puzzle.grid, height, width) };
  return target ? withRules(resized, { goal: { pattern: fit(target, height, width) } }) : resized;
}

/** The symbol of a block of some colour. */
export function symbolOf(color: number): string {
  return color.toString(16);
}
