// Score and stars, to show while the server's results are on their way.

import type { Score } from "./protocol/server.js";

const BASE = 100;
const PER_MOVE_UNDER_PAR = 20;
const PER_MOVE_OVER_PAR = 5;
const PER_COMBO_STEP = 50;
const PER_TEN_SECONDS_SAVED = 10;

/** What a score needs of either game. */
interface Won {
  puzzle: { rules?: { time_limit_ms?: number | null } | null };
  line: readonly unknown[];
  undone: boolean;
  restarted: boolean;
}

/** `combos` has the length of the combo at each of its steps. */
export function scoreOf(game: Won, combos: number[], par: number, timeMs: number): Score {
  const moves = game.line.length;
  const spare = par - moves;
  const efficiency = spare * (spare >= 0 ? PER_MOVE_UNDER_PAR : PER_MOVE_OVER_PAR);
  const combo = combos.reduce((sum, n) => sum + Math.max(0, n - 1) * PER_COMBO_STEP, 0);
  const parTimeMs = Math.floor(((game.puzzle.rules?.time_limit_ms ?? 0) * 3) / 5);
  const speed = Math.floor(Math.max(0, parTimeMs - timeMs) / 10_000) * PER_TEN_SECONDS_SAVED;
  // In whole hundredths, since 1.2 has no exact binary form.
  const percent = (game.undone ? 10 : 15) * (game.restarted ? 10 : 12);
  const total = Math.floor((Math.max(0, BASE + efficiency + combo + speed) * percent + 50) / 100);
  const stars = spare >= 0 && !game.undone ? 3 : moves * 2 <= par * 3 ? 2 : 1;
  const clean = { no_undo: !game.undone, no_restart: !game.restarted };
  return { base: BASE, efficiency, combo, speed, ...clean, total, stars };
}
