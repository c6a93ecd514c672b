// A challenge's facts, and what follows from them.

import type { ChallengeRef } from "decant-client";
import type { ChallengeCard } from "decant-client/protocol/api";
import type { BoardKind } from "decant-client/protocol/server";
import { api } from "../../app/client";
import { type Resource, useResource } from "../../app/resource";

/** Only what tells one challenge from another, out of something that has more. */
export function refOf({ kind, id, game }: ChallengeRef): ChallengeRef {
  return { kind, id, game };
}

export function useCard(which: ChallengeRef): Resource<ChallengeCard> {
  return useResource(api.challenge, [refOf(which)]);
}

/** Whether its solution, reviews and others' runs are kept from the player. */
export function isWithheld({ open, you }: ChallengeCard): boolean {
  return open && !you?.gave_up_ranking;
}

/** A weekly's board whose ranks are paid. Null for a daily, and until the server has said. */
export function usePayingBoard(which: ChallengeRef): BoardKind | null {
  const top = useResource(
    api.leaderboard,
    which.kind === "weekly" ? [refOf(which), { limit: 1 }] : null,
  );
  return top.data?.paying_board ?? null;
}
