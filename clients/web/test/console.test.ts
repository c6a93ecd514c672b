// The console's charts, and the labels of devices that it shows.

import { expect, test } from "vitest";
import { BARS, bucketsOf } from "../src/console/buckets";
import { deviceLabel } from "../src/device/label";

const minute = (at: number, players: number, p99: number | null) => ({
  at_ms: at * 60_000,
  players,
  rooms: 0,
  games: 2,
  pours: 0,
  ack_p50_ms: p99,
  ack_p99_ms: p99,
});

test("a bar adds up games, keeps the peak of the rest, and is missing where no node ran", () => {
  const minutes = [
    minute(0, 99, 99),
    minute(1950, 1, null),
    minute(1990, 7, 5),
    minute(2000, 3, null),
  ];
  const buckets = bucketsOf(minutes, 24);
  expect(buckets).toHaveLength(BARS);
  expect(buckets.filter(Boolean)).toHaveLength(2);
  expect(buckets.slice(-3)).toMatchObject([
    { players: 1, games: 2, p99: null },
    null,
    { players: 7, games: 4, p99: 5 },
  ]);
});

test.each([
  ["Edge on Windows", "Mozilla/5.0 (Windows NT 10.0) Chrome/130.0 Safari/537.36 Edg/130.0"],
  ["Safari on iPhone", "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Safari/604.1"],
  ["Chrome on ChromeOS", "Mozilla/5.0 (X11; CrOS x86_64 14541.0.0) Chrome/130.0 Safari/537.36"],
  ["Chrome on Android", "Mozilla/5.0 (Linux; Android 10; K) Chrome/130.0 Mobile Safari/537.36"],
  ["A browser on a computer", ""],
])("a device is labelled %s", (label, agent) => expect(deviceLabel(agent)).toBe(label));
