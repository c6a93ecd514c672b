// Tubes, as a race needs them.

import type { Pour, TubesPuzzle, RoomPlayer } from "decant-client/protocol/server";
import {
  completed,
  countRuns,
  type Game,
  type Illegal,
  isOutOfMoves,
  score,
  tubes,
} from "decant-client/tubes";
import { memo } from "react";
import type { Distance, GameKit } from "../games/kit";
import { t } from "../text/translate";
import { Board } from "./board/Board";
import { Objective } from "./board/Objective";
import { PlayBoard } from "./board/PlayBoard";
import { Demonstration } from "./Demonstration";

const POUR_MS = 550;

export const kit: GameKit<Game, { pour: Pour }, Illegal, TubesPuzzle> = {
  plugin: tubes,
  isOutOfMoves,
  stars: (game, par, timeMs) => score(game, par, timeMs)?.stars,
  boardOf: (game) => ({ tubes: game.tubes }),
  distance,
  settleMs: () => POUR_MS,
  verdict: () => t("sorted"),
  Objective,
  PlayBoard: memo(PlayBoard),
  RivalBoard: ({ puzzle, player, small }) => (
    <Board puzzle={puzzle} tubes={player.tubes ?? puzzle.tubes} small={small} />
  ),
  cardShape: 1.35,
  Demonstration,
};

function distance(puzzle: TubesPuzzle, player: RoomPlayer): Distance | null {
  if (puzzle.rules?.hidden && !player.finished) return null;
  const board = player.tubes ?? puzzle.tubes;
  const [start, runs] = [countRuns(puzzle.tubes), countRuns(board)];
  const colors = puzzle.tubes.flat().length / puzzle.capacity;
  const sorted = Math.max(0, (start - runs) / Math.max(1, start - colors));
  const share = typeof puzzle.rules?.goal === "object" ? null : sorted;
  return { key: [-completed(puzzle, board).length, runs], share };
}
