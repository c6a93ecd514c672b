// Turning a replay's events into boards.

import type { Puzzle, Replay } from "decant-client/protocol/api";
import type { Game } from "decant-client/tubes";
import { expect, test } from "vitest";
import type { ReplayAction } from "../src/games/kit";
import { localKits } from "../src/games/local-kits";
import { alongside, optimalTrack, seatTrack } from "../src/games/replay/track";

const kit = await localKits.load("tubes");

const PUZZLE: Puzzle = { capacity: 3, tubes: [[0, 1, 1], [1, 0, 0], []] };
const POUR = { type: "pour", from: 0, to: 2 } as const;

function run(puzzle: Puzzle, ...actions: [at: number, action: ReplayAction][]) {
  const events = actions.map(([at_ms, action]) => ({ ...action, at_ms, seat: 0 }));
  return seatTrack(kit, { puzzle, events, players: [{ id: "a", name: "Ada" }] } as Replay, 0);
}

test("under hidden colours a pour moves only what its player saw, and undo hides nothing", () => {
  const { steps } = run({ ...PUZZLE, rules: { hidden: true } }, [5, POUR], [9, { type: "undo" }]);
  expect(steps.map(({ game }) => (game as Game).tubes[0])).toEqual([
    [null, null, 1],
    [null, 1],
    [null, 1, 1],
  ]);
});

test("an extra tube outlasts a shuffle", () => {
  const puzzle = { capacity: 3, tubes: [[1, 1, 0], [0, 0, 1], []] };
  const shuffle: ReplayAction = { type: "shuffle", puzzle, solution: [] };
  const { steps } = run(PUZZLE, [1, { type: "extra_tube" }], [2, shuffle]);
  expect((steps.at(-1)?.game as Game).tubes).toEqual([...puzzle.tubes, []]);
});

test("events in one millisecond can still be stepped through one by one", () => {
  const { steps } = run(PUZZLE, [0, POUR], [0, { type: "undo" }], [50, POUR]);
  expect(steps.map(({ at }) => at)).toEqual([0, 1, 2, 50]);
});

test("a solution pours when the run beside it does, and goes on if that stops short", () => {
  const played = run(PUZZLE, [40, POUR], [70, { type: "undo" }]);
  const optimal = optimalTrack(kit, PUZZLE, [
    [0, 2],
    [1, 0],
  ]);
  expect(alongside(optimal, played).steps.map(({ at }) => at)).toEqual([0, 40, 970]);
});
