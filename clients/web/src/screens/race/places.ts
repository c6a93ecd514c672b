// Who is ahead, while a race is on. It follows the server's order for the results.

import { completed } from "../../engine/judge";
import { countRuns } from "../../engine/tube";
import type { Puzzle, RoomPlayer } from "../../protocol/server";

export interface Racer {
  player: RoomPlayer;
  /** Shared by those who are level. Null where hidden colours make it unknowable. */
  place: number | null;
  /** From 0 to 1. Null likewise, or where the goal is not to sort. */
  progress: number | null;
}

export function placeRacers(puzzle: Puzzle, players: RoomPlayer[]): Racer[] {
  const start = countRuns(puzzle.tubes);
  const colors = puzzle.tubes.flat().length / puzzle.capacity;
  const rows = players.map((player) => {
    const tubes = player.tubes ?? puzzle.tubes;
    const runs = countRuns(tubes);
    const key = player.finished
      ? [0, player.time_ms ?? Infinity, player.moves]
      : [player.left ? 2 : 1, -completed(puzzle, tubes).length, runs];
    return { player, runs, key };
  });
  return rows.map(({ player, runs, key }) => {
    if (puzzle.rules?.hidden && !player.finished) return { player, place: null, progress: null };
    const place = 1 + rows.filter((other) => precedes(other.key, key)).length;
    if (typeof puzzle.rules?.goal === "object") return { player, place, progress: null };
    const sorted = (start - runs) / Math.max(1, start - colors);
    return { player, place, progress: player.finished ? 1 : Math.max(0, sorted) };
  });
}

function precedes(a: number[], b: number[]): boolean {
  const at = a.findIndex((value, index) => value !== b[index]);
  return (a[at] ?? 0) < (b[at] ?? 0);
}
