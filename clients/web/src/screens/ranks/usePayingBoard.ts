// Which board a challenge's ranks matter most on.

import { useResource } from "../../app/resource";
import type { Which } from "../../app/route";
import type { Api, BoardKind } from "../../protocol/api";

/** The board that a weekly's tiers go by, which the operator chooses. Null for a daily. */
export function usePayingBoard({ kind, id }: Which): BoardKind | null {
  const path = kind === "weekly" ? `leaderboards/weekly/${id}?limit=1` : null;
  return useResource<Api["leaderboard"]>(path).data?.paying_board ?? null;
}
