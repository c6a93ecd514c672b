// Blocks, as the page's screens need it.

import {
  act,
  blocks,
  type Game,
  type Illegal,
  isOutOfMoves,
  newGame,
  type Place,
  progressOf,
  score,
} from "decant-client/blocks";
import type { BlocksPuzzle, RoomPlayer } from "decant-client/protocol/server";
import { memo } from "react";
import { prefersStillness } from "../device/settings";
import type { Distance, LocalKit, ReplayAction, RivalBoardProps } from "../games/kit";
import { t } from "../text/translate";
import { Board, Numbers } from "./board/Board";
import { Objective } from "./board/Objective";
import { PlayBoard } from "./board/PlayBoard";
import { scheduleOf } from "./board/timing";
import { Demonstration } from "./Demonstration";
import { describeGrid, describeLastMove, describeMove } from "./describe";
import { SAMPLE, SOLUTION } from "./sample";

const NONE_PLACED: number[] = [];

export const kit: LocalKit<Game, { place: Place }, Illegal, BlocksPuzzle> = {
  plugin: blocks,
  isOutOfMoves,
  stars: (game, par, timeMs) => score(game, par, timeMs)?.stars,
  boardOf: ({ puzzle, grid, placed, line }) => ({
    grid: [...grid],
    placed: [...placed],
    progress: blocks.canPredict(newGame(puzzle)) ? progressOf(puzzle, line) : undefined,
  }),
  distance,
  settleMs: ({ line }) =>
    prefersStillness() ? 0 : Math.max(...scheduleOf(line.at(-1)?.waves ?? [])),
  verdict: () => t("blocks-solved"),
  Objective,
  PlayBoard: memo(PlayBoard),
  RivalBoard,
  cardShape: 0.85,
  Demonstration,

  deal: newGame,
  act,
  lineOf: ({ line }) => line.map(({ place }) => place),
  eventOf: ([piece = 0, row = 0, col = 0]) => ({ type: "place", piece, row, col }),
  follow,
  describeMove,
  ReplayBoard,
  lesson: {
    puzzle: SAMPLE,
    moves: SOLUTION.map((place) => ({ place })),
    instruction: (step) => t("blocks-lesson-step", { step }),
    conclusion: () => t("blocks-lesson-done"),
  },
};

function distance(_: BlocksPuzzle, { progress }: RoomPlayer): Distance | null {
  if (!progress) return null;
  const { left, wall_hits, total } = progress;
  return { key: [left, wall_hits], share: 1 - left / total };
}

function follow(game: Game, event: ReplayAction): [Game, string] | null {
  if (event.type !== "place") return null;
  const next = act(game, { place: [event.piece, event.row, event.col] });
  return typeof next === "string" ? [game, ""] : [next, describeLastMove(next)];
}

function RivalBoard({ puzzle, player, small }: RivalBoardProps<BlocksPuzzle>) {
  const [grid, placed] = [player.grid ?? puzzle.grid, player.placed ?? NONE_PLACED];
  return <Board puzzle={puzzle} grid={grid} placed={placed} small={small} />;
}

function ReplayBoard({ game: { puzzle, grid, placed, line } }: { game: Game }) {
  return (
    <div role="img" aria-label={describeGrid(grid)}>
      <Board puzzle={puzzle} grid={grid} placed={placed} last={line.at(-1)?.place}>
        {(layout) => (
          <>
            <Numbers puzzle={puzzle} layout={layout} />
            {layout.slots.map(({ target }, piece) => (
              <span key={piece} className="piece" style={target}>
                <span data-number={piece + 1} />
              </span>
            ))}
          </>
        )}
      </Board>
    </div>
  );
}
