// What people type and paste: codes, links and puzzles.

import { expect, test } from "vitest";
import { hashOf, parseRoute, QUICK_RACE, wishOf } from "../src/app/route";
import { findCode } from "../src/net/code";
import { readPuzzle } from "../src/screens/lobby/pasted";

test.each(["k7m x3d", " K7M-X3D\n", "https://example.org/sort/#/room/K7MX3D?from=chat"])(
  "%j holds a room code",
  (text) => expect(findCode(text)).toBe("K7MX3D"),
);

test.each(["", "K7MX3", "K7MX3O"])("%j holds none", (text) => expect(findCode(text)).toBeNull());

test.each([
  "#/",
  "#/learn",
  "#/room/K7MX3D",
  "#/watch/K7MX3D",
  "#/queue/8/hard/bots",
  "#/daily",
  "#/daily/20261225",
  "#/weekly/2026-W53/leaderboard",
  "#/level/7",
  "#/replay/abc",
  "#/ghost/abc/0",
  "#/friends/ABCD-1234",
])("the address %s is read and written alike", (hash) =>
  expect(hashOf(parseRoute(hash))).toBe(hash),
);

test.each([
  "#/room/",
  "#/room/%",
  "#/queue/2/constructor",
  "#/queue/x/easy",
  "#/what",
  "#/replay/..",
  "#/daily/a%2Fb",
  "#/level/-1",
])("the address %s leads nowhere", (hash) => expect(parseRoute(hash)).toEqual({ name: "missing" }));

test("Quick race is an easy race of two, with bots after five seconds", () => {
  const ticket = { type: "queue", players: 2, difficulty: "easy", bots_after_ms: 5000 };
  expect(wishOf(QUICK_RACE)).toEqual(ticket);
});

test("a bare list of tubes takes its capacity from its colours", () => {
  expect(readPuzzle("\uFEFF[[0,1],[1,0],[0,1],[]]")).toMatchObject({ capacity: 3 });
});

test.each([
  "red blue\nblue red\n-",
  "Tube 1: Red, Blue\r\nTube 2: Blue, Red\r\nTube 3:",
  "# Level 1\ncapacity: 2\n[red,blue] // mixed\n\n[blue,red]\n[]",
  "RB\nBR\n..",
  "01\n10\nempty",
  "0 1\n1 0\n-1 -1",
  '{"bottles":[["red","blue"],["blue","red"],[null,null]]}',
  '{"capacity":2,"tubes":[[0,1],[1,0],[]]}',
])("%j is read as red and blue", (text) =>
  expect(readPuzzle(text)).toEqual({ capacity: 2, tubes: [[0, 1], [1, 0], []] }),
);

test("a name outside the palette takes a colour that no other name has", () => {
  const puzzle = readPuzzle("light blue, red\nred, light blue\n-");
  expect(puzzle).toEqual({ capacity: 2, tubes: [[1, 0], [0, 1], []] });
});

test.each([
  ["red blue", "not a puzzle"],
  ["null", "not a puzzle"],
  ["{}", "no list of tubes"],
  ["[[0,1],[1,0],[],]", "not strict JSON"],
  ["red blue\nbleu red\n-", "needs 2 units, but “blue” has 1, and “bleu” has 1"],
  ["- red\nred -", "Tube 1 has an empty slot below"],
  ["red red\n? ?\n-", "Tube 2 has a unit of unknown colour"],
  ['{"tubes":[[0]],"bottles":[[0]]}', "Keep either"],
  ['{"tubes":[["a","b"],["b","a"],[]],"rules":{"first":0}}', "numbers 0 to 15"],
  [Array.from({ length: 17 }, (_, at) => `c${at} c${at}`).join("\n"), "at most 16"],
])("%j is refused: %s", (text, cause) => expect(readPuzzle(text)).toContain(cause));
