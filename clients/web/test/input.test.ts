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

test.each(["red blue", "null", "{}", '[["red"]]', "[[16]]"])(
  "%s is refused, with an example",
  (text) => expect(readPuzzle(text)).toContain("[[0,1,0]"),
);
