// The interpreter of the rules: which pours are legal, what they do, and what wins. It only
// predicts; the server judges. protocol/vectors holds the two to the same answers.

import type {
  Board,
  Color,
  Pour,
  TubesPuzzle,
  RejectMessage,
  Tube,
  TubeRule,
} from "../protocol/server.js";
import { topOf, topRun } from "./tube.js";

/** Why the rules forbid an action. */
export type Illegal = Exclude<RejectMessage["code"], "finished" | "line_too_long">;

/** What a legal pour does. */
export interface Transfer {
  pour: Pour;
  color: Color;
  units: number;
  completes: boolean;
  /** Whether it brings a hidden unit to the top of the tube that gives. */
  uncovers: boolean;
}

export function ruleOf(puzzle: TubesPuzzle, tube: number): TubeRule | undefined {
  return puzzle.rules?.tubes?.find((rule) => rule.tube === tube);
}

export function capacityOf(puzzle: TubesPuzzle, tube: number): number {
  return ruleOf(puzzle, tube)?.capacity ?? puzzle.capacity;
}

export function isComplete(puzzle: TubesPuzzle, tube: Tube): boolean {
  return topRun(tube) === puzzle.capacity;
}

/** Whether the colour `item` may be poured onto the colour `top`. */
export function matches(puzzle: TubesPuzzle, item: Color, top: Color): boolean {
  const table = puzzle.rules?.match_table;
  return table ? (table[item]?.includes(top) ?? false) : item === top;
}

/** The colours whose tubes are complete. */
export function completed(puzzle: TubesPuzzle, board: Board): Color[] {
  return board.flatMap((tube) => (isComplete(puzzle, tube) ? (topOf(tube) ?? []) : []));
}

/** How many more tubes must be completed before this one opens. */
export function locksLeft(puzzle: TubesPuzzle, board: Board, tube: number): number {
  const needed = ruleOf(puzzle, tube)?.opens_after;
  return needed ? Math.max(0, needed - completed(puzzle, board).length) : 0;
}

/** Why a tube can't give, whatever the tube that takes. */
export function judgeSource(puzzle: TubesPuzzle, board: Board, from: number): Illegal | null {
  const source = board[from];
  if (!source) return "no_such_tube";
  if (locksLeft(puzzle, board, from) > 0) return "tube_locked";
  if (source.length === 0) return "source_empty";
  return isComplete(puzzle, source) ? "source_complete" : null;
}

/** What a pour would do on a board, or why it can't be made. */
export function judge(puzzle: TubesPuzzle, board: Board, pour: Pour): Transfer | Illegal {
  const [from, to] = pour;
  const [source, target] = [board[from], board[to]];
  if (!source || !target) return "no_such_tube";
  if (from === to) return "same_tube";
  if (locksLeft(puzzle, board, to) > 0) return "tube_locked";
  const unfit = judgeSource(puzzle, board, from);
  if (unfit) return unfit;
  const space = capacityOf(puzzle, to) - target.length;
  if (space <= 0) return "target_full";

  const [color, top] = [topOf(source), target.at(-1)];
  if (color === null || top === null) return "top_unknown";
  if (top !== undefined && !matches(puzzle, color, top)) return "color_mismatch";
  if (ruleOf(puzzle, to)?.accepts?.includes(color) === false) return "color_not_accepted";

  const run = topRun(source);
  if (puzzle.rules?.pour === "whole_run" && run > space) return "run_does_not_fit";
  const units = puzzle.rules?.pour === "unit" ? 1 : Math.min(run, space);
  const completes =
    target.length + units === puzzle.capacity && target.every((unit) => unit === color);
  const first = puzzle.rules?.first ?? color;
  if (completes && color !== first && !completed(puzzle, board).includes(first)) {
    return "wrong_color_first";
  }
  return { pour, color, units, completes, uncovers: source.at(-1 - units) === null };
}

/** Whether any pour is legal, or may turn out to be once a hidden unit is known. */
export function canPour(puzzle: TubesPuzzle, board: Board): boolean {
  return board.some((_, from) =>
    board.some((_, to) => {
      const verdict = judge(puzzle, board, [from, to]);
      return typeof verdict !== "string" || verdict === "top_unknown";
    }),
  );
}

/** Whether a board meets the goal, combos aside. */
export function meetsGoal(puzzle: TubesPuzzle, board: Board): boolean {
  const goal = puzzle.rules?.goal ?? "sort";
  if (goal === "sort") return board.every((tube) => tube.length === 0 || isComplete(puzzle, tube));
  if ("complete" in goal) return completed(puzzle, board).includes(goal.complete);
  return inAnyOrder(goal.pattern) === inAnyOrder(board);
}

function inAnyOrder(board: Board): string {
  const tubes = board.filter((tube) => tube.length > 0);
  return JSON.stringify(tubes.map((tube) => JSON.stringify(tube)).sort());
}
