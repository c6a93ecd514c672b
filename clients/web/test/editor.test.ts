// The editor's draft: what its edits do, and its history.

import type { BlocksPuzzle, TubesPuzzle } from "decant-client/protocol/server";
import { beforeEach, describe, expect, test } from "vitest";
import { saveFields } from "../src/device/storage";
import * as blocks from "../src/screens/editor/blocks/edits";
import { findBlocksFaults } from "../src/screens/editor/blocks/faults";
import { Draft } from "../src/screens/editor/draft";
import * as tubes from "../src/screens/editor/tubes/edits";
import { findTubesFaults } from "../src/screens/editor/tubes/faults";

const TINY: TubesPuzzle = { capacity: 2, tubes: [[0, 1], [1, 0], []] };

describe("tubes", () => {
  test("paint fills up to the slot, recolours one unit, and the eraser leaves no gap", () => {
    let puzzle = tubes.paint(tubes.BLANK_TUBES, "start", [1, 2], 5);
    expect(puzzle.tubes[1]).toEqual([5, 5, 5]);
    puzzle = tubes.paint(puzzle, "start", [1, 1], 7);
    expect(puzzle.tubes[1]).toEqual([5, 7, 5]);
    expect(tubes.paint(puzzle, "start", [1, 0], null).tubes[1]).toEqual([7, 5]);
    // A drag may pass over a tube's number, or above a short tube.
    expect(tubes.paint(puzzle, "start", [1, -1], null)).toBe(puzzle);
    expect(tubes.paint(puzzle, "start", [1, 4], 2)).toBe(puzzle);
  });

  test("a smaller board keeps no rule or target that no longer fits", () => {
    const tubeRules = [
      { tube: 0, capacity: 3 },
      { tube: 1, capacity: 2, opens_after: 1 },
      { tube: 2, accepts: [1] },
    ];
    const goal = { pattern: [[1, 1, 0], [0], [0, 1]] };
    const puzzle = {
      capacity: 4,
      tubes: [[0, 0, 1], [1], [0, 1]],
      rules: { tubes: tubeRules, goal },
    };
    expect(tubes.resize(puzzle, 2, 2)).toEqual({
      capacity: 2,
      tubes: [[0, 0], [1]],
      rules: { tubes: [{ tube: 1, opens_after: 1 }], goal: { pattern: [[1, 1], [0]] } },
    });
  });

  test("a shortened tube loses its top, and a tube with no rule left has no entry", () => {
    const short = tubes.changeTube(TINY, 0, { capacity: 1 });
    expect(short.tubes[0]).toEqual([0]);
    expect(tubes.changeTube(short, 0, { capacity: 2 })).not.toHaveProperty("rules");
  });

  test("Shuffle makes a sound puzzle of an empty board of any size", () => {
    for (const count of [3, 4, 5, 18, 32]) {
      for (const capacity of [2, 4, 15]) {
        const blank = tubes.resize(tubes.BLANK_TUBES, count, capacity);
        expect(findTubesFaults(tubes.shuffle(blank, "start"))).toEqual([]);
      }
    }
  });

  test("another's hidden colours are dealt afresh, under the ones in sight", () => {
    const masked = [[null, null, 9], [null, null, 9], [null, null, 4], []];
    const draft = tubes.adoptTubes({ capacity: 3, tubes: masked, par: 7, rules: { hidden: true } });
    expect(draft.tubes.map((tube) => tube.at(-1))).toEqual([9, 9, 4, undefined]);
    expect(findTubesFaults(draft)).toEqual([]);
    expect(draft).not.toHaveProperty("par");
  });

  test("every fault is named", () => {
    const rules = { first: 2, combo: 3, match: " ", goal: { pattern: [[0, 0]] } };
    expect(
      findTubesFaults({
        capacity: 2,
        tubes: [
          [0, 1],
          [0, 0],
        ],
        rules,
      }),
    ).toEqual([
      "There are 3 units of red, and each colour needs 2.",
      "There is 1 unit of blue, and each colour needs 2.",
      "Every tube is full, so nothing can be poured. Add a tube.",
      "A rule names green, which isn't on the board.",
      "There are too few colours to complete 3 in a row.",
      "Write the match rule, or choose another.",
      "The target has 2 units of red, and the start has 3.",
      "The target has 0 units of blue, and the start has 1.",
    ]);
  });
});

describe("Blocks", () => {
  test("a shape is cut to its cells, and keeps the gaps between them", () => {
    expect(blocks.trim([".....", "..x..", ".....", ".x.x.", "....."])).toEqual([
      ".x.",
      "...",
      "x.x",
    ]);
    expect(blocks.trim(["...", "..."])).toEqual([]);
  });

  test("a target stays the size of the grid", () => {
    const rules = { goal: { pattern: ["...", "...", "..x"] } };
    const puzzle: BlocksPuzzle = { game: "blocks", grid: ["0.#", "...", "..W"], pieces: [], rules };
    const resized = blocks.resize(puzzle, 2, 4);
    expect(resized.grid).toEqual(["0.#.", "...."]);
    expect(blocks.targetOf(resized)).toEqual(["....", "...."]);
    expect(findBlocksFaults(resized)).toHaveLength(2);
  });
});

describe("a draft", () => {
  beforeEach(() => saveFields("draft", null));
  const dab = (tube: number) => (puzzle: TubesPuzzle) => tubes.paint(puzzle, "start", [tube, 0], 0);

  test("undoes a whole stroke, even one that began by changing nothing", () => {
    const draft = new Draft("tubes");
    draft.editTubes(dab(0));
    const before = draft.puzzle;
    for (const tube of [0, 1, 2]) draft.editTubes(dab(tube), "stroke");
    const after = draft.puzzle;
    draft.undo();
    expect(draft.puzzle).toEqual(before);
    draft.redo();
    expect(draft.puzzle).toEqual(after);
  });

  test("comes back after a reload, with what another puzzle replaced", () => {
    new Draft("tubes").adopt(TINY);
    new Draft("tubes").adopt(tubes.BLANK_TUBES);
    const draft = new Draft("blocks");
    draft.undo();
    expect(draft.puzzle).toEqual(TINY);
  });

  test("has a solution only while it is the puzzle that was solved", () => {
    const draft = new Draft("tubes");
    draft.adopt(TINY);
    draft.won([[0, 2]]);
    draft.editTubes(dab(2));
    expect(draft.solution).toBeNull();
    draft.undo();
    expect(draft.solution).toEqual([[0, 2]]);
  });
});
