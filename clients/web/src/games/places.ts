// Who is ahead, while a race is on. It follows the server's order for the results.

import type { SeatedPlayer } from "decant-client";
import type { Puzzle } from "decant-client/protocol/server";
import type { GameKit } from "./kit";

export interface Racer {
  player: SeatedPlayer;
  /** Shared by those who are level. Null before a first move, and where colours are hidden. */
  place: number | null;
  /** From 0 to 1. Null where colours are hidden, or the goal has no such measure. */
  progress: number | null;
}

const [FINISHED, UNFINISHED, LEFT, ABSENT] = [0, 1, 2, 3];

export function placeRacers(kit: GameKit, puzzle: Puzzle, players: SeatedPlayer[]): Racer[] {
  const rows = players.map((player) => {
    const distance = kit.distance(puzzle, player);
    let key = [UNFINISHED, ...(distance?.key ?? []), player.moves];
    if (player.finished) key = [FINISHED, player.time_ms ?? Infinity, player.moves];
    else if (player.left && !player.out) key = [LEFT];
    else if (!player.moved && !player.out) key = [ABSENT];
    return { player, distance, key };
  });
  return rows.map(({ player, distance, key }) => {
    if (!distance) return { player, place: null, progress: null };
    const ahead = rows.filter((other) => precedes(other.key, key)).length;
    const place = key[0] === ABSENT ? null : ahead + 1;
    const done = player.finished && distance.share !== null;
    return { player, place, progress: done ? 1 : distance.share };
  });
}

function precedes(a: number[], b: number[]): boolean {
  const at = a.findIndex((value, index) => value !== b[index]);
  return (a[at] ?? 0) < (b[at] ?? 0);
}
