// One player's progress through a puzzle, as a value: the line of pours, undo, restart and limits.

import type { Board, Pour, TubesPuzzle } from "../protocol/server.js";
import { canPour, type Illegal, isComplete, judge, meetsGoal, type Transfer } from "./judge.js";
import { shift } from "./tube.js";

export type Action = { pour: Pour } | "undo" | "restart";

type Step = Pick<Transfer, "pour" | "units" | "completes">;

export interface Game {
  readonly puzzle: TubesPuzzle;
  readonly tubes: Board;
  /** The pours that undo would take back, oldest first. */
  readonly line: readonly Step[];
  /** Every pour made, those taken back too: what a move limit counts. */
  readonly pours: number;
  readonly undone: boolean;
  readonly restarted: boolean;
}

export function newGame(puzzle: TubesPuzzle): Game {
  return { puzzle, tubes: puzzle.tubes, line: [], pours: 0, undone: false, restarted: false };
}

/** Takes up a game from a snapshot, which doesn't tell of earlier undos and restarts. */
export function resumeGame(
  puzzle: TubesPuzzle,
  tubes: Board,
  told: { line: Pour[]; line_units: number[]; pours: number },
): Game {
  let board = tubes;
  const line: Step[] = [];
  for (const [index, pour] of [...told.line.entries()].reverse()) {
    const units = told.line_units[index] ?? 1;
    line.unshift({ pour, units, completes: isComplete(puzzle, board[pour[1]] ?? []) });
    board = shift(board, pour[1], pour[0], units);
  }
  return { ...newGame(puzzle), tubes, line, pours: told.pours };
}

/** After each pour of the line, how many in a row have each completed a tube. */
export function combos(game: Game): number[] {
  let combo = 0;
  return game.line.map((step) => (combo = step.completes ? combo + 1 : 0));
}

export function isWon(game: Game): boolean {
  const needed = game.puzzle.rules?.combo;
  return meetsGoal(game.puzzle, game.tubes) && (!needed || combos(game).some((n) => n >= needed));
}

export function isOutOfMoves(game: Game): boolean {
  return game.pours >= (game.puzzle.rules?.move_limit ?? Infinity) && !isWon(game);
}

export function poursLeft(game: Game): number {
  return Math.max(0, (game.puzzle.rules?.move_limit ?? Infinity) - game.pours);
}

/** Whether the move limit leaves too few pours to reach par, from a line of some length. */
export function isShortOfPours(game: Game, lineLength: number): boolean {
  return lineLength + poursLeft(game) < (game.puzzle.par ?? 0);
}

/** Whether no legal pour exists. It says nothing of whether a game with pours can still be won. */
export function isStuck(game: Game): boolean {
  return !isWon(game) && !canPour(game.puzzle, game.tubes);
}

/** Every pour that is known to be legal. */
export function legalPours(game: Game): Pour[] {
  const pours = game.tubes.flatMap((_, from) => game.tubes.map((_, to): Pour => [from, to]));
  return pours.filter((pour) => typeof act(game, { pour }) !== "string");
}

/** The game after an action, or why the action is illegal. */
export function act(game: Game, action: Action): Game | Illegal {
  if (isWon(game)) return "already_solved";
  if (isOutOfMoves(game)) return "out_of_moves";
  if (action === "restart") return { ...rewind(game, 0), restarted: true };
  if (action === "undo") {
    if (game.line.length === 0) return "nothing_to_undo";
    return { ...rewind(game, game.line.length - 1), undone: true };
  }
  const transfer = judge(game.puzzle, game.tubes, action.pour);
  if (typeof transfer === "string") return transfer;
  const tubes = shift(game.tubes, ...action.pour, transfer.units);
  return { ...game, tubes, line: [...game.line, transfer], pours: game.pours + 1 };
}

// Pours back rather than restoring an old board, so that uncovered units stay in sight.
function rewind(game: Game, length: number): Game {
  const tubes = game.line
    .slice(length)
    .reduceRight((board, { pour: [from, to], units }) => shift(board, to, from, units), game.tubes);
  return { ...game, tubes, line: game.line.slice(0, length) };
}
