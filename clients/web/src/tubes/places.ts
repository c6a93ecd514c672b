// Who is ahead, while a race is on. It follows the server's order for the results.

import type { SeatedPlayer } from "decant-client";
import type { Puzzle } from "decant-client/protocol/server";
import { completed, countRuns } from "decant-client/tubes";

export interface Racer {
  player: SeatedPlayer;
  /** Shared by those who are level. Null before a first move, and where colours are hidden. */
  place: number | null;
  /** From 0 to 1. Null where colours are hidden, or the goal is not to sort. */
  progress: number | null;
}

const [FINISHED, UNFINISHED, LEFT, ABSENT] = [0, 1, 2, 3];

export function placeRacers(puzzle: Puzzle, players: SeatedPlayer[]): Racer[] {
  const start = countRuns(puzzle.tubes);
  const colors = puzzle.tubes.flat().length / puzzle.capacity;
  const rows = players.map((player) => {
    const tubes = player.tubes ?? puzzle.tubes;
    const runs = countRuns(tubes);
    let key = [UNFINISHED, -completed(puzzle, tubes).length, runs, player.moves];
    if (player.finished) key = [FINISHED, player.time_ms ?? Infinity, player.moves];
    else if (player.left && !player.out) key = [LEFT];
    else if (!player.moved && !player.out) key = [ABSENT];
    return { player, runs, key };
  });
  return rows.map(({ player, runs, key }) => {
    if (puzzle.rules?.hidden && !player.finished) return { player, place: null, progress: null };
    const ahead = rows.filter((other) => precedes(other.key, key)).length;
    const place = key[0] === ABSENT ? null : ahead + 1;
    if (typeof puzzle.rules?.goal === "object") return { player, place, progress: null };
    const sorted = (start - runs) / Math.max(1, start - colors);
    return { player, place, progress: player.finished ? 1 : Math.max(0, sorted) };
  });
}

function precedes(a: number[], b: number[]): boolean {
  const at = a.findIndex((value, index) => value !== b[index]);
  return (a[at] ?? 0) < (b[at] ?? 0);
}
