// Tubes, as a plug-in of the client.

import type { GamePlugin } from "../plugin.js";
import type { Board, Pour } from "../protocol/server.js";
import { act, type Game, isWon, legalPours, resumeGame } from "./game.js";
import type { Illegal } from "./judge.js";
import { isPredictable } from "./rules.js";

export type Tubes = GamePlugin<"tubes", Game, { pour: Pour }, Illegal>;

export const tubes: Tubes = {
  name: "tubes",
  resume(room, me, earlier) {
    const { puzzle } = room;
    if (!puzzle || puzzle.game === "blocks" || !me.tubes) return null;
    const { undone = false, restarted = false } = earlier ?? {};
    const line = room.line.filter((move) => move.length === 2);
    return { ...resumeGame(puzzle, me.tubes, { ...room, line }), undone, restarted };
  },
  canPredict: (game) => isPredictable(game.puzzle.rules),
  act,
  moves: (game) => game.line.length,
  legalMoves: (game) => legalPours(game).map((pour) => ({ pour })),
  isWon,
  message: ({ pour: [from, to] }) => ({ type: "pour", from, to }),
  board: (game) => game.tubes,
  withBoard: (game, answer) => ({ ...game, tubes: answer.tubes ?? game.tubes }),
  hidden: {
    unsure: "top_unknown",
    awaitsReveal: (game) => game.tubes.some((tube) => tube.at(-1) === null),
    mayBe: (board, { tubes }) =>
      (board as Board).every(
        (tube, index) =>
          tube.length === tubes[index]?.length &&
          tube.every((unit, at) => unit === null || unit === tubes[index]?.[at]),
      ),
  },
};
