// Choosing a second run to show beside the first.

import type { Challenge } from "decant-client/protocol/api";
import { type ReactNode, useMemo, useState } from "react";
import { api, connection } from "../../app/client";
import { useResource } from "../../app/resource";
import type { LocalKit } from "../../games/kit";
import { seatTrack, type Track } from "../../games/replay/track";
import { t } from "../../text/translate";
import { Problem } from "../../ui/Loaded";
import { useField } from "../../ui/useField";

/** A run that is at hand, or the replay whose first seat holds it. */
export type Candidate = { name: string } & ({ track: Track } | { replay: string });

/** The puzzle, by which friends' runs of it are found. */
interface Puzzle {
  challenge?: Challenge | null;
  level?: number | null;
}

export function useComparison(
  kit: LocalKit,
  own: Candidate[],
  puzzle: Puzzle,
): { other: Track | null; picker: ReactNode } {
  const candidates = [...own, ...useFriendsRuns(puzzle)];
  const [index, setIndex] = useState(-1);
  const chosen = candidates[index];
  const { data, failure } = useResource(
    api.replay,
    chosen && "replay" in chosen ? [chosen.replay] : null,
  );
  const fetched = useMemo(() => data && seatTrack(kit, data, 0), [kit, data]);
  const picker = candidates.length > 0 && (
    <>
      <label className="field">
        {t("compare-with")}
        <select value={index} onChange={(event) => setIndex(Number(event.target.value))}>
          <option value={-1}>{t("compare-nothing")}</option>
          {candidates.map(({ name }, index) => (
            <option key={index} value={index}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <Problem failure={failure} />
    </>
  );
  return { other: chosen && "track" in chosen ? chosen.track : fetched, picker };
}

/** Friends' best runs of a challenge, or their latest game if it was this level. */
function useFriendsRuns({ challenge, level }: Puzzle): Candidate[] {
  const self = useField(connection, "player")?.id;
  const ranked =
    useResource(api.leaderboard, challenge ? [challenge, { friends: true }] : null).data?.entries ??
    [];
  const friends = useResource(api.friends, level ? [] : null).data?.friends ?? [];
  return [
    ...ranked.filter(({ id }) => id !== self),
    ...friends.flatMap(({ player, latest }) =>
      latest && latest.level === level ? { name: player.name, replay: latest.replay } : [],
    ),
  ];
}
