// Blocks, as a plug-in of the client.

import type { GamePlugin } from "../plugin.js";
import { act, type Game, isWon, newGame, resumeGame } from "./game.js";
import { type Illegal, legalPlaces, type Place } from "./judge.js";
import { isPredictable } from "./rules.js";

export type Blocks = GamePlugin<"blocks", Game, { place: Place }, Illegal>;

export const blocks: Blocks = {
  name: "blocks",
  resume({ puzzle, line, pours }, { grid, placed }, earlier) {
    if (puzzle?.game !== "blocks" || !grid || !placed) return null;
    const { undone = false, restarted = false } = earlier ?? {};
    const places = line.filter((move) => move.length === 3);
    const game = isPredictable(puzzle.rules) ? resumeGame(puzzle, places, pours) : newGame(puzzle);
    return { ...game, grid, placed, undone, restarted };
  },
  canPredict: (game) => isPredictable(game.puzzle.rules),
  act,
  moves: (game) => game.placed.length,
  legalMoves: (game) => Array.from(legalPlaces(game.puzzle, game), (place) => ({ place })),
  isWon,
  message: ({ place: [piece, row, col] }) => ({ type: "place", piece, row, col }),
  board: ({ grid, placed }) => ({ grid, placed }),
  withBoard(game, answer) {
    const { grid, placed } = answer.type === "reject" ? answer : {};
    return grid && placed ? { ...game, grid, placed } : game;
  },
};
