// What people type and paste: codes and links.

import { findCode } from "decant-client";
import { expect, test } from "vitest";
import { entryOf, hashOf, parseRoute, quickRace, routeOfCode } from "../src/app/route";

test.each(["k7m x3d", " K7M-X3D\n", "https://example.org/sort/#/room/K7MX3D?from=chat"])(
  "%j holds a room code",
  (text) => expect(findCode(text)).toBe("K7MX3D"),
);

test.each(["", "K7MX3", "K7MX3O"])("%j holds none", (text) => expect(findCode(text)).toBeNull());

test.each([
  ["k7m x3d", "#/code/K7MX3D"],
  ["s11x-b1zz", "#/group/S11XB1ZZ"],
  ["Join us: https://example.org/#/event/K7MX3D today", "#/event/K7MX3D"],
  ["https://example.org/sort/#/group/S11X-B1ZZ?from=chat", "#/group/S11X-B1ZZ"],
  ["https://example.org/#/watch/K7MX3D", "#/watch/K7MX3D"],
  ["https://example.org/#/events/abc", "#/events/abc"],
  ["K7MX3", null],
])("%j in Home's box leads to %s", (text, hash) => {
  const route = routeOfCode(text);
  expect(route && hashOf(route)).toBe(hash);
});

test.each([
  "#/",
  "#/events",
  "#/events/abc/projector",
  "#/groups/abc/members",
  "#/learn",
  "#/room/K7MX3D",
  "#/watch/K7MX3D",
  "#/queue/8/hard/bots",
  "#/daily",
  "#/daily/20261225",
  "#/weekly/2026-W53/leaderboard",
  "#/level/7",
  "#/results/abc",
  "#/history/abc",
  "#/inbox",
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
  "#/events/..",
])("the address %s leads nowhere", (hash) => expect(parseRoute(hash)).toEqual({ name: "missing" }));

test("Quick race is an easy race of two, with bots after five seconds", () => {
  const ticket = { type: "queue", players: 2, difficulty: "easy", bots_after_ms: 5000 };
  expect(entryOf(quickRace("blocks"))).toEqual({ ...ticket, game: "blocks" });
});

test.each(["queue/4/hard", "daily", "weekly/2026-W53/solution", "archive", "ratings", "learn"])(
  "the address %s keeps its game",
  (path) => {
    for (const hash of [`#/${path}`, `#/blocks/${path}`])
      expect(hashOf(parseRoute(hash))).toBe(hash);
  },
);
