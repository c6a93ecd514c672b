// The rules of Blocks against protocol/vectors, which the Rust engine passes too.

import { expect, test } from "vitest";
import vectors from "../../../protocol/vectors/blocks.json" with { type: "json" };
import {
  act,
  type Action,
  blocks,
  isOutOfMoves,
  isPredictable,
  isStuck,
  isWon,
  newGame,
  progressOf,
  score,
} from "../src/blocks/index.js";
import type { BlocksPuzzle, RoomMessage, RoomPlayer, Score } from "../src/protocol/server.js";

interface Case {
  name: string;
  puzzle: BlocksPuzzle;
  steps: { action: Action; refused?: string }[];
  score?: { par: number; time_ms: number; expected: Score | null };
}

test.each(vectors as unknown as Case[])("$name", ({ puzzle, steps, score: scoring }) => {
  expect(isPredictable(puzzle.rules)).toBe(true);
  let game = newGame(puzzle);
  for (const { action, refused, ...expected } of steps) {
    const next = act(game, action);
    expect(typeof next === "string" ? next : undefined).toBe(refused);
    if (typeof next !== "string") game = next;
    expect({
      grid: game.grid,
      placed: game.placed,
      waves: game.line.at(-1)?.waves.map(({ lines }) => lines.length),
      progress: progressOf(puzzle, game.line),
      moves: game.line.length,
      won: isWon(game),
      stuck: isStuck(game),
      out_of_moves: isOutOfMoves(game),
    }).toMatchObject(expected);
  }
  if (scoring) expect(score(game, scoring.par, scoring.time_ms)).toEqual(scoring.expected);
});

test.each<unknown>([
  { rotate: true },
  { clear: "squares" },
  { clear: { match: 3, wraps: true } },
  { goal: "survive" },
  { goal: { lines: 1, waves: 1 } },
])("under the rules %j a snapshot gives the server's grid, and nothing is predicted", (rules) => {
  const pieces = [{ shape: ["x"], color: 0 }];
  const puzzle = { game: "blocks", grid: ["...", "...", "..."], pieces, rules };
  const room = { puzzle, line: [[0, 0, 0]], pours: 1 } as unknown as RoomMessage;
  const me = { grid: ["...", "...", "..0"], placed: [0] };
  const game = blocks.resume(room, me as RoomPlayer, null);
  expect(game).toMatchObject(me);
  expect(game && blocks.canPredict(game)).toBe(false);
});
