// Numbers, names and boards as people read them.

import type { SeatedPlayer } from "decant-client";
import { newGame } from "decant-client/tubes";
import { expect, test } from "vitest";
import { kits } from "../src/games/kits";
import { placeRacers } from "../src/games/places";
import { ordinal, weekBefore } from "../src/text/format";
import { tagNamesakes } from "../src/text/namesakes";
import { t } from "../src/text/translate";
import { describeDeadEnd } from "../src/tubes/describe";

const kit = await kits.load("tubes");

test("ordinals follow English, teens and thousands too", () => {
  expect([1, 2, 3, 4, 11, 12, 13, 21, 112, 1002].map(ordinal).join(" ")).toBe(
    "1st 2nd 3rd 4th 11th 12th 13th 21st 112th 1,002nd",
  );
});

test.each([
  ["2026-W53", "2026-W52"],
  ["2027-W01", "2026-W53"],
  ["2026-W01", "2025-W52"],
  ["2021-W01", "2020-W53"],
  ["2027-W10", "2027-W09"],
])("the week before %s is %s", (week, before) => expect(weekBefore(week)).toBe(before));

test("only namesakes are tagged, with as much of their ids as tells them apart", () => {
  const players = [
    { id: "abcd1", name: "Ben" },
    { id: "abce2", name: "ben" },
    { id: "xyz33", name: "Ben" },
    { id: "abcd9", name: "Ada" },
    { id: "ghost-abcd9", name: "Ada" },
  ];
  expect(Object.fromEntries(tagNamesakes(players))).toEqual({
    abcd1: "#ABCD",
    abce2: "#ABCE",
    xyz33: "#XYZ",
  });
});

test("a name is put into a message as it is, and one that runs right to left is isolated", () => {
  expect(t("you-are", { name: "{ $name } <b>" })).toBe("You are { $name } <b>");
  expect(t("you-are", { name: "بن" })).toBe("You are \u2068بن\u2069");
});

test("a sorted board that lacks its chain says so", () => {
  const puzzle = { capacity: 2, tubes: [[0, 0], [1, 1], []], rules: { combo: 2 } };
  expect(describeDeadEnd(newGame(puzzle))).toBe(
    "Sorted, but not 2 in a row. Undo, and finish them together.",
  );
});

test("racers who are level share a place, and one who hasn't moved has none", () => {
  const puzzle = { capacity: 2, tubes: [[0, 1], [1, 0], []] };
  const moved = { tubes: [[0], [1, 0], [1]], moves: 1, moved: true };
  const players = [
    moved,
    { tubes: puzzle.tubes, moves: 0 },
    moved,
    { tubes: puzzle.tubes, moves: 0, moved: true },
  ];
  expect(placeRacers(kit, puzzle, players as SeatedPlayer[]).map(({ place }) => place)).toEqual([
    2,
    null,
    2,
    1,
  ]);
});
