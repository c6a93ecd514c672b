// A challenge's facts, and what follows from them.

import type { ChallengeRef } from "decant-client";
import type { ChallengeCard } from "decant-client/protocol/api";
import type { BoardKind } from "decant-client/protocol/server";
import { api } from "../../app/client";
import { type Resource, useResource } from "../../app/resource";

export function useCard({ kind, id }: ChallengeRef): Resource<ChallengeCard> {
  return useResource(api.challenge, [{ kind, id }]);
}

/** Whether its solution, reviews and others' runs are kept from the player. */
export function isWithheld({ open, you }: ChallengeCard): boolean {
  return open && !you?.gave_up_ranking;
}

/** A weekly's board whose ranks are paid. Null for a daily, and until the server has said. */
export function usePayingBoard({ kind, id }: ChallengeRef): BoardKind | null {
  const top = useResource(api.leaderboard, kind === "weekly" ? [{ kind, id }, { limit: 1 }] : null);
  return top.data?.paying_board ?? null;
}
