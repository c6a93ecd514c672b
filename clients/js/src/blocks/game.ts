// One player's progress through a puzzle, as a value: the line of moves, undo, restart and limits.

import type { BlocksPuzzle, Score } from "../protocol/server.js";
import { scoreOf } from "../score.js";
import {
  type Effect,
  type Illegal,
  judge,
  legalPlaces,
  type Place,
  type Position,
} from "./judge.js";
import { goalLeft } from "./progress.js";

export type Action = { place: Place } | "undo" | "restart";

export interface Game extends Position {
  readonly puzzle: BlocksPuzzle;
  /** The moves that undo would take back, oldest first. */
  readonly line: readonly Effect[];
  /** Every move made, those taken back too: what a move limit counts. */
  readonly movesInAll: number;
  readonly undone: boolean;
  readonly restarted: boolean;
}

export function newGame(puzzle: BlocksPuzzle): Game {
  const start = { grid: puzzle.grid, placed: [], line: [] };
  return { puzzle, ...start, movesInAll: 0, undone: false, restarted: false };
}

/** Takes up a game from its line. Earlier undos and restarts are not known. */
export function resumeGame(puzzle: BlocksPuzzle, line: readonly Place[], movesInAll: number): Game {
  const game = line.reduce((game, place) => {
    const next = act(game, { place });
    return typeof next === "string" ? game : next;
  }, newGame(puzzle));
  return { ...game, movesInAll };
}

/** The goal is judged only after a move, so no puzzle starts won. */
export function isWon({ puzzle, line }: Game): boolean {
  return line.length > 0 && goalLeft(puzzle, line) === 0;
}

export function movesLeft({ puzzle, movesInAll }: Game): number {
  return Math.max(0, (puzzle.rules?.move_limit ?? Infinity) - movesInAll);
}

export function isOutOfMoves(game: Game): boolean {
  return movesLeft(game) === 0 && !isWon(game);
}

/** Whether no piece can be placed. It says nothing of whether a game with moves can still be won. */
export function isStuck(game: Game): boolean {
  return !isWon(game) && legalPlaces(game.puzzle, game).next().done === true;
}

/** The game after an action, or why the action is illegal. */
export function act(game: Game, action: Action): Game | Illegal {
  if (isWon(game)) return "already_solved";
  if (movesLeft(game) === 0) return "out_of_moves";
  if (action === "restart") return { ...withLine(game, []), restarted: true };
  if (action === "undo") {
    if (game.line.length === 0) return "nothing_to_undo";
    return { ...withLine(game, game.line.slice(0, -1)), undone: true };
  }
  const effect = judge(game.puzzle, game, action.place);
  if (typeof effect === "string") return effect;
  return { ...withLine(game, [...game.line, effect]), movesInAll: game.movesInAll + 1 };
}

/** After each wave, and each move that sets off none, how many waves have come in a row. */
export function combos({ line }: Game): number[] {
  let combo = 0;
  return line.flatMap(({ waves }) => (waves.length ? waves.map(() => (combo += 1)) : (combo = 0)));
}

/** The score of a won game, or null. */
export function score(game: Game, par: number, timeMs: number): Score | null {
  return isWon(game) ? scoreOf(game, combos(game), par, timeMs) : null;
}

function withLine(game: Game, line: readonly Effect[]): Game {
  const grid = line.at(-1)?.grid ?? game.puzzle.grid;
  return { ...game, line, grid, placed: line.map(({ place }) => place[0]) };
}
