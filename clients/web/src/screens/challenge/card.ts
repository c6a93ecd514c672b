// Where a challenge is in the API.

import { type Resource, useResource } from "../../app/resource";
import type { Which } from "../../app/route";
import type { ChallengeCard } from "../../protocol/api";

export function pathOf({ kind, id }: Which): string {
  return `challenges/${kind}/${id}`;
}

export function useCard(which: Which): Resource<ChallengeCard> {
  return useResource(pathOf(which));
}
