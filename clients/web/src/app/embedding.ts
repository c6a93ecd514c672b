// Telling the page that embeds this one of each result.

import type { FinishedRace } from "decant-client";
import { brand } from "../device/brand";
import { connection, roomSession } from "./client";

export const isEmbedded = window.parent !== window;

export function startEmbedding(): void {
  if (!isEmbedded) return;
  const told = new Set<string>();
  roomSession.watch("finished", (finished) => {
    if (!finished || told.has(finished.results.race)) return;
    told.add(finished.results.race);
    // The browser delivers it only if the parent has that origin.
    for (const origin of parents()) window.parent.postMessage(describe(finished), origin);
  });
}

/** Each wrong origin is an error in the browser's console, so they are left out where it can tell. */
function parents(): string[] {
  const actual = (location as Partial<Location>).ancestorOrigins?.[0];
  const named = [...new Set(brand.parents)];
  return actual && named.includes(actual) ? [actual] : named;
}

function describe({ room, results }: FinishedRace) {
  return {
    type: "decant:results",
    race: results.race,
    kind: room.kind,
    game: room.settings.game ?? "tubes",
    challenge: room.challenge?.id ?? null,
    level: room.level ?? null,
    puzzle: room.settings.puzzle_id ?? null,
    player: connection.state.player?.id ?? null,
    standings: results.standings.map(({ id, name, place, finished, time_ms, moves, stars }) => {
      return { id, name, place, finished, time_ms, moves, stars };
    }),
  };
}
