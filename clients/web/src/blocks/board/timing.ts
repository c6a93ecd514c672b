// How long a move takes to show. The game never waits for it.

import type { Wave } from "decant-client/blocks";

export const LAND_MS = 120;
export const HIT_MS = 320;

/** As under gravity, four times as far takes twice as long. */
export function fallMs({ falls }: Wave): number {
  return 130 * Math.sqrt(Math.max(0, ...falls.map(({ from, to }) => to[0] - from[0])));
}

/** When each wave begins, counted from the move, and last, when all is still. */
export function scheduleOf(waves: Wave[]): number[] {
  let at = LAND_MS;
  return [at, ...waves.map((wave) => (at += HIT_MS + fallMs(wave)))];
}
