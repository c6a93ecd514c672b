// The predictor against protocol/vectors, which the Rust engine passes too.

import { describe, expect, test } from "vitest";
import type { Board, TubesPuzzle, Score } from "../src/protocol/server.js";
import { act, type Action, isOutOfMoves, isStuck, isWon, newGame } from "../src/tubes/game.js";
import { isPredictable } from "../src/tubes/rules.js";
import { score } from "../src/tubes/score.js";

interface Case {
  name: string;
  puzzle: TubesPuzzle;
  steps: { action: Action; refused?: string; uncovers?: boolean; tubes?: Board }[];
  score?: { par: number; time_ms: number; expected: Score | null };
}

const files = import.meta.glob<Case[]>(
  ["../../../protocol/vectors/*.json", "!**/conversations.json", "!**/blocks.json"],
  {
    eager: true,
    import: "default",
  },
);

function asDealt(puzzle: TubesPuzzle): TubesPuzzle {
  if (!puzzle.rules?.hidden) return puzzle;
  const tubes = puzzle.tubes.map((tube) => tube.map((u, i) => (i === tube.length - 1 ? u : null)));
  return { ...puzzle, tubes };
}

test("the vectors are found", () => {
  expect(Object.keys(files)).not.toHaveLength(0);
});

describe.each(Object.entries(files))("%s", (_, cases) => {
  test.each(cases)("$name", ({ puzzle, steps, score: scoring }) => {
    expect(isPredictable(puzzle.rules)).toBe(true);
    let game = newGame(asDealt(puzzle));
    for (const { action, refused, uncovers, ...expected } of steps) {
      const next = act(game, action);
      expect(typeof next === "string" ? next : undefined).toBe(refused);
      if (typeof next !== "string") game = next;
      if (uncovers && typeof action === "object" && expected.tubes) {
        // All but the uncovered unit is predicted. That one comes from the server.
        const [from] = action.pour;
        const blind = expected.tubes.map((tube, i) => (i === from ? tube.with(-1, null) : tube));
        expect(game.tubes).toEqual(blind);
        game = { ...game, tubes: expected.tubes };
      }
      expect({
        tubes: game.tubes,
        moves: game.line.length,
        won: isWon(game),
        stuck: isStuck(game),
        out_of_moves: isOutOfMoves(game),
      }).toMatchObject(expected);
    }
    if (scoring) expect(score(game, scoring.par, scoring.time_ms)).toEqual(scoring.expected);
  });
});

test.each<unknown>([
  { gravity: "up" },
  { constructor: 1 },
  { pour: "siphon" },
  { goal: "empty" },
  { goal: {} },
  { goal: { drain: 1 } },
  { tubes: [{ tube: 0, leaks: true }] },
  { hidden: "always" },
  "classic",
])("the rules %j are not predicted", (rules) => {
  expect(isPredictable(rules)).toBe(false);
});
