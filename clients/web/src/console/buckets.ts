// The server's minutes, gathered into as many bars as a chart has room for.

import type { Point } from "decant-client/protocol/admin";

export const BARS = 60;
const HOUR_MS = 3_600_000;

export interface Bucket {
  endMs: number;
  /** The most at once. */
  players: number;
  games: number;
  /** Of the worst minute. Null if nobody poured. */
  p50: number | null;
  p99: number | null;
}

/** Oldest first, ending at the last minute, so the device's clock plays no part. Null is a gap. */
export function bucketsOf(minutes: Point[], hours: number): (Bucket | null)[] {
  const [last, width] = [minutes.at(-1)?.at_ms ?? 0, (hours * HOUR_MS) / BARS];
  const buckets = Array<Bucket | null>(BARS).fill(null);
  for (const minute of minutes) {
    const age = Math.floor((last - minute.at_ms) / width);
    if (age >= BARS) continue;
    const sum = buckets[BARS - 1 - age];
    buckets[BARS - 1 - age] = {
      endMs: last - age * width,
      players: Math.max(sum?.players ?? 0, minute.players),
      games: (sum?.games ?? 0) + minute.games,
      p50: worse(sum?.p50 ?? null, minute.ack_p50_ms),
      p99: worse(sum?.p99 ?? null, minute.ack_p99_ms),
    };
  }
  return buckets;
}

function worse(a: number | null, b: number | null): number | null {
  return a === null || b === null ? (a ?? b) : Math.max(a, b);
}
