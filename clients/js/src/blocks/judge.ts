// The interpreter of the rules: which moves are legal, and what each does, wave by wave. It only
// predicts; the server judges. protocol/vectors holds the two to the same answers.

import type { BlocksPuzzle } from "../protocol/server.js";
import {
  blockOf,
  type Cell,
  cellsOf,
  colorOf,
  CRACKED_WALL,
  EMPTY,
  filledCells,
  type Grid,
  isSameCell,
  isWall,
  LOCKED,
  sizeOf,
  STAR,
  symbolAt,
  WALL,
  withSymbols,
} from "./grid.js";
import { findLines, type Line } from "./lines.js";

export type { Line };

/** A piece, and where the top left corner of its shape goes. All three count from 0. */
export type Place = [piece: number, row: number, col: number];

/** Why the rules forbid an action. */
export type Illegal =
  | "no_such_piece"
  | "already_placed"
  | "not_in_hand"
  | "off_grid"
  | "cell_occupied"
  | "hits_kept_color"
  | "nothing_to_undo"
  | "out_of_moves"
  | "already_solved";

/** All that decides which moves are legal. */
export interface Position {
  readonly grid: Grid;
  /** The pieces that are placed, in the order played. */
  readonly placed: readonly number[];
}

/** What a wave does to one cell. */
export interface Hit {
  cell: Cell;
  before: string;
  after: string;
}

export interface Fall {
  from: Cell;
  to: Cell;
}

/** Lines that hit at one moment, and what follows. */
export interface Wave {
  /** As it was when the lines were found. */
  grid: Grid;
  lines: Line[];
  /** Each of their cells once, row by row. */
  hits: Hit[];
  /** What gravity then moves. */
  falls: Fall[];
}

/** What a legal move does, in the order that it happens. */
export interface Effect {
  place: Place;
  /** The cells that the piece lands on. */
  cells: Cell[];
  waves: Wave[];
  /** As the last wave leaves it. */
  grid: Grid;
}

/** The pieces that may be placed now. */
export function handOf({ pieces, rules }: BlocksPuzzle, { placed }: Position): number[] {
  const unplaced = [...pieces.keys()].filter((piece) => !placed.includes(piece));
  return unplaced.slice(0, rules?.slots ?? undefined);
}

/** The cells that a piece would cover, on the grid or off it. */
export function landingOf({ pieces }: BlocksPuzzle, [piece, row, col]: Place): Cell[] {
  return filledCells(pieces[piece]?.shape ?? []).map(([down, right]) => [row + down, col + right]);
}

/** Why a piece can't be put there, whatever it would set off. */
export function judgeFit(puzzle: BlocksPuzzle, position: Position, place: Place): Illegal | null {
  const [piece] = place;
  if (!puzzle.pieces[piece]) return "no_such_piece";
  if (position.placed.includes(piece)) return "already_placed";
  if (!handOf(puzzle, position).includes(piece)) return "not_in_hand";
  const covered = landingOf(puzzle, place).map((cell) => symbolAt(position.grid, cell));
  if (covered.includes("")) return "off_grid";
  return covered.every((symbol) => symbol === EMPTY) ? null : "cell_occupied";
}

/** What a move would do, or why it can't be made. */
export function judge(puzzle: BlocksPuzzle, position: Position, place: Place): Effect | Illegal {
  const unfit = judgeFit(puzzle, position, place);
  if (unfit) return unfit;
  const { clear, gravity, keep } = puzzle.rules ?? {};
  const block = blockOf(puzzle.pieces[place[0]]?.color ?? 0);
  const cells = landingOf(puzzle, place);
  let grid = withSymbols(
    position.grid,
    cells.map((cell) => [cell, block]),
  );
  const waves: Wave[] = [];
  // It ends: only a fall makes new cells, and nothing falls for ever.
  for (let fresh = cells; fresh.length > 0;) {
    const lines = findLines(grid, clear).filter((line) => fresh.some((cell) => holds(line, cell)));
    if (lines.length === 0) break;
    const hits = hitsOf(grid, lines);
    if (typeof keep === "number" && hits.some(({ before }) => before === blockOf(keep))) {
      return "hits_kept_color";
    }
    const hit = afterHits(grid, hits);
    const falls = gravity ? fallsOf(hit) : [];
    waves.push({ grid, lines, hits, falls });
    grid = withSymbols(
      hit,
      falls.flatMap(({ from, to }) => [[from, EMPTY] as const, [to, symbolAt(hit, from)] as const]),
    );
    fresh = falls.map(({ to }) => to);
  }
  return { place, cells, waves, grid };
}

/** A wave's grid once it is hit, before anything falls. */
export function afterHits(grid: Grid, hits: Hit[]): Grid {
  return withSymbols(
    grid,
    hits.map(({ cell, after }) => [cell, after]),
  );
}

/** Every legal move, by piece, row and column. */
export function* legalPlaces(puzzle: BlocksPuzzle, position: Position): Generator<Place> {
  const keeps = typeof puzzle.rules?.keep === "number";
  for (const piece of handOf(puzzle, position)) {
    for (const cell of cellsOf(position.grid)) {
      const place: Place = [piece, ...cell];
      if (typeof (keeps ? judge : judgeFit)(puzzle, position, place) !== "string") yield place;
    }
  }
}

function holds(line: Line, cell: Cell): boolean {
  return line.some((own) => isSameCell(own, cell));
}

function hitsOf(grid: Grid, lines: Line[]): Hit[] {
  const open = lines.filter((line) => !line.some((cell) => isWall(symbolAt(grid, cell))));
  return cellsOf(grid)
    .filter((cell) => lines.some((line) => holds(line, cell)))
    .map((cell) => {
      const before = symbolAt(grid, cell);
      const walledIn = before === STAR && !open.some((line) => holds(line, cell));
      const left = before === WALL ? CRACKED_WALL : EMPTY;
      return { cell, before, after: walledIn || before === LOCKED ? before : left };
    });
}

/** Column by column, and the lowest first, so that each can be made before the next. */
function fallsOf(grid: Grid): Fall[] {
  const [rows, cols] = sizeOf(grid);
  const falls: Fall[] = [];
  for (let col = 0; col < cols; col += 1) {
    let floor = rows;
    for (let row = rows - 1; row >= 0; row -= 1) {
      const symbol = symbolAt(grid, [row, col]);
      if (symbol === EMPTY) continue;
      floor = symbol === STAR || colorOf(symbol) !== null ? floor - 1 : row;
      if (floor !== row) falls.push({ from: [row, col], to: [floor, col] });
    }
  }
  return falls;
}
