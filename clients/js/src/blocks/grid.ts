// What can be read off a grid or a shape without knowing the rules.

/** Rows of symbols, from the top left. A shape and a pattern are written so too, with `x` and `.`. */
export type Grid = readonly string[];

export type Cell = readonly [row: number, col: number];

/** The symbols that are not blocks. A block is its colour, as one hexadecimal digit. */
export const [EMPTY, STAR, WALL, CRACKED_WALL, LOCKED] = [".", "*", "W", "w", "#"] as const;

export function blockOf(color: number): string {
  return color.toString(16);
}

/** A block's colour. Null for any other symbol. */
export function colorOf(symbol: string): number | null {
  return /^[\da-f]$/.test(symbol) ? parseInt(symbol, 16) : null;
}

export function isWall(symbol: string): boolean {
  return symbol === WALL || symbol === CRACKED_WALL;
}

export function sizeOf(grid: Grid): [rows: number, cols: number] {
  return [grid.length, grid[0]?.length ?? 0];
}

/** The empty string for a cell outside the grid. */
export function symbolAt(grid: Grid, [row, col]: Cell): string {
  return grid[row]?.[col] ?? "";
}

/** Every cell, row by row. */
export function cellsOf(grid: Grid): Cell[] {
  return grid.flatMap((symbols, row) => Array.from(symbols, (_, col): Cell => [row, col]));
}

/** The cells that aren't empty, row by row. */
export function filledCells(grid: Grid): Cell[] {
  return cellsOf(grid).filter((cell) => symbolAt(grid, cell) !== EMPTY);
}

export function isSameCell(a: Cell, b: Cell): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

/** A grid with some cells written over, in order. */
export function withSymbols(grid: Grid, changes: (readonly [Cell, string])[]): Grid {
  const rows = grid.map((symbols) => symbols.split(""));
  for (const [[row, col], symbol] of changes) rows[row]?.splice(col, 1, symbol);
  return rows.map((symbols) => symbols.join(""));
}
