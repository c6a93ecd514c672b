// What can be read off a tube or a board without knowing the rules.

import type { Board, Color, Tube } from "../protocol/server.js";

/** Units of one colour that lie together. Hidden units have no colour. */
export interface Run {
  color: Color | null;
  units: number;
}

/** A tube's runs, bottom first. Hidden neighbours form one run. */
export function runsOf(tube: Tube): Run[] {
  const runs: Run[] = [];
  for (const color of tube) {
    const last = runs.at(-1);
    if (last?.color === color) last.units += 1;
    else runs.push({ color, units: 1 });
  }
  return runs;
}

/** The colour on top, if there is one and it can be seen. */
export function topOf(tube: Tube): Color | null {
  return tube.at(-1) ?? null;
}

/** How many visible units of one colour lie together on top. */
export function topRun(tube: Tube): number {
  const top = topOf(tube);
  return top === null ? 0 : tube.length - 1 - tube.findLastIndex((unit) => unit !== top);
}

/** How many runs a board holds, each hidden unit counting as one: the fewer, the nearer sorted. */
export function countRuns(board: Board): number {
  return board.flatMap(runsOf).reduce((sum, run) => sum + (run.color === null ? run.units : 1), 0);
}

/** A board with the top units of one tube moved onto another. */
export function shift(board: Board, from: number, to: number, units: number): Board {
  const moved = board[from]?.slice(-units) ?? [];
  return board.map((tube, index) => {
    if (index === from) return tube.slice(0, -units);
    return index === to ? [...tube, ...moved] : tube;
  });
}
