// Grids, pieces and moves in words. People count pieces, rows and columns from 1.

import {
  type Cell,
  colorOf,
  CRACKED_WALL,
  EMPTY,
  type Game,
  goalLeft,
  type Grid,
  type Illegal,
  isStuck,
  isWall,
  isWon,
  type Line,
  LOCKED,
  movesLeft,
  type Place,
  sizeOf,
  STAR,
  WALL,
  type Wave,
} from "decant-client/blocks";
import type { BlocksPuzzle, BlocksRules, GridLine, Piece } from "decant-client/protocol/server";
import type { Hint } from "../games/kit";
import { formatCount, formatList } from "../text/format";
import { t } from "../text/translate";
import { colorName } from "../tubes/describe";
import { patternOf } from "./art";

const TILES: Partial<Record<string, string>> = {
  [EMPTY]: "empty",
  [STAR]: "star",
  [WALL]: "wall",
  [CRACKED_WALL]: "cracked",
  [LOCKED]: "locked",
};

export function sentences(...all: (string | false | null | undefined)[]): string {
  return all.filter(Boolean).join(" ");
}

export function describeTile(symbol: string): string {
  return t("blocks-tile", { tile: TILES[symbol] ?? "block", color: colorName(colorOf(symbol)) });
}

/** `wanted` says whether a Pattern has the cell, and is null under any other goal. */
export function describeCell([row, col]: Cell, symbol: string, wanted: boolean | null): string {
  const pattern = wanted ? "inside" : wanted === null || symbol === EMPTY ? "none" : "outside";
  return t("blocks-cell", { row: row + 1, col: col + 1, tile: describeTile(symbol), pattern });
}

export function describeGrid(grid: Grid): string {
  const rows = grid.map((symbols, row) => {
    const runs = [...symbols.matchAll(/(.)\1*/g)].map(([{ length: cells }, symbol = EMPTY]) =>
      t("blocks-run", { tile: describeTile(symbol), cells }),
    );
    return t("blocks-row", { row: row + 1, runs: formatList(runs, "unit") });
  });
  return sentences(...rows);
}

export function describePiece({ shape, color }: Piece, index: number): string {
  const [height, width] = sizeOf(shape);
  const rows = shape.map((marks, row) => {
    const columns = [...marks.matchAll(/x/g)].map(({ index }) => formatCount(index + 1));
    const count = columns.length;
    return t("blocks-shape-row", { row: row + 1, count, columns: formatList(columns) });
  });
  // A rectangle needs no more words than its size.
  const outline = shape.join("").includes(EMPTY) ? sentences(...rows) : "";
  const name = colorName(color);
  return t("blocks-piece", { number: index + 1, color: name, height, width, rows: outline }).trim();
}

export function describeGoal(rules: BlocksPuzzle["rules"]): string {
  const goal = rules?.goal ?? "clear";
  const [[name, value] = []] = typeof goal === "string" ? [[goal]] : Object.entries<unknown>(goal);
  const count = typeof value === "number" ? value : 0;
  return t("blocks-goal", { goal: name ?? "", color: colorName(count), count });
}

export function describeLeft({ puzzle, line }: Game): string {
  const [goal, left] = [puzzle.rules?.goal, goalLeft(puzzle, line)];
  return typeof goal === "object" && "waves" in goal
    ? t("blocks-best", { waves: goal.waves - left })
    : t("blocks-left", { left });
}

/** Only those that this puzzle brings into play. They don't change as it is played. */
export function describeRules(puzzle: BlocksPuzzle): string {
  const { clear = "lines", gravity, slots, move_limit: limit } = puzzle.rules ?? {};
  const symbols = puzzle.grid.join("").split("");
  const wanted = patternOf(puzzle)?.join("");
  const unwanted = symbols.some((symbol, at) => symbol !== EMPTY && wanted?.[at] === EMPTY);
  const walls = clear === "lines" && symbols.some(isWall);
  return sentences(
    describeClear(clear),
    gravity && clear !== "none" && t("blocks-rule-gravity"),
    walls && symbols.includes(WALL) && t("blocks-rule-walls"),
    walls && symbols.includes(STAR) && t("blocks-rule-stars"),
    clear === "lines" && symbols.includes(LOCKED) && t("blocks-rule-locked"),
    unwanted && t("blocks-rule-unwanted"),
    slots && slots < puzzle.pieces.length ? t("blocks-rule-slots", { pieces: slots }) : null,
    (limit ?? 0) > 1 && t("blocks-rule-limit"),
  );
}

function describeClear(clear: NonNullable<BlocksRules["clear"]>): string {
  if (clear === "lines") return t("blocks-rule-lines");
  if (clear === "none") return t("blocks-rule-none");
  const blocks = clear.match;
  return clear.diagonal ? t("blocks-rule-diagonal", { blocks }) : t("blocks-rule-run", { blocks });
}

export function describeMove([piece = 0, row = 0, col = 0]: readonly number[]): string {
  return t("blocks-move", { piece: piece + 1, row: row + 1, col: col + 1 });
}

/** What a preview shows: where the piece would land, and its first wave. */
export function describeAim(place: Place, wave: Wave | undefined): string {
  return sentences(
    t("blocks-aimed", { move: describeMove(place) }),
    wave && describeLines(wave.lines.map(gridLineOf)),
  );
}

/** The move that led to a game, and what it did. */
export function describeLastMove(game: Game): string {
  const { place = [], waves = [] } = game.line.at(-1) ?? {};
  const changed = (symbol: string): number =>
    waves.flatMap(({ hits }) => hits).filter((hit) => hit.before === symbol && hit.after !== symbol)
      .length;
  const lines = waves[0]?.lines.map(gridLineOf) ?? [];
  const [stars, broken, cracked] = [changed(STAR), changed(CRACKED_WALL), changed(WALL)];
  return sentences(
    t("blocks-placed", { move: describeMove(place) }),
    waves.length > 0 && describeClearing({ lines, waves: waves.length, stars, broken, cracked }),
  );
}

export function describeHint({ place, point, take_back: moves }: Hint): string {
  if (!place) return t("hint-take-back", { moves });
  const put = t("blocks-hint", { move: describeMove(place) });
  if (point?.type === "builds_line") {
    return sentences(put, t("blocks-builds", { line: nameLine(point.line) }));
  }
  if (point?.type === "clears" && !point.solves) return sentences(put, describeClearing(point));
  const type = point?.type === "clears" ? "solves" : point?.type;
  return sentences(put, t("blocks-point", { point: type ?? "" }));
}

export function describeIllegal(why: Illegal): string {
  return t("blocks-illegal", { why });
}

/** Why the game can't go on as it stands, if that is plain without solving it. */
export function describeDeadEnd(game: Game): string | null {
  const { puzzle, line } = game;
  if (isWon(game)) return null;
  if (line.length + movesLeft(game) < (puzzle.par ?? 0)) {
    return t("blocks-dead-end", { why: "limit" });
  }
  if (!isStuck(game)) return null;
  return t("blocks-dead-end", { why: line.length === puzzle.pieces.length ? "spent" : "stuck" });
}

type Named = Pick<GridLine, "direction"> & { start: Cell };

function gridLineOf([start = [0, 0], next = start]: Line): Named {
  const direction = next[0] === start[0] ? "right" : next[1] === start[1] ? "down" : "down_right";
  return { start, direction };
}

function nameLine({ start: [row, col], direction }: Named): string {
  return t("blocks-line", { direction, row: row + 1, col: col + 1 });
}

function describeLines(lines: Named[]): string {
  return t("blocks-clears", { lines: formatList([...new Set(lines.map(nameLine))]) });
}

interface Clearing extends Record<"waves" | "stars" | "broken" | "cracked", number> {
  lines: Named[];
}

function describeClearing({ lines, waves, stars, broken, cracked }: Clearing): string {
  return sentences(
    waves > 1 ? t("blocks-waves", { waves }) : describeLines(lines),
    stars > 0 && t("blocks-frees", { stars }),
    broken > 0 && t("blocks-breaks", { walls: broken }),
    cracked > 0 && t("blocks-cracks", { walls: cracked }),
  );
}
