// The score of a game of tubes.

import type { Score } from "../protocol/server.js";
import { scoreOf } from "../score.js";
import { combos, type Game, isWon } from "./game.js";

/** The score of a won game, or null. */
export function score(game: Game, par: number, timeMs: number): Score | null {
  return isWon(game) ? scoreOf(game, combos(game), par, timeMs) : null;
}
