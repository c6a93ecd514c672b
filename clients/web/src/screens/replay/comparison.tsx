// Choosing a second run to show beside the first.

import { type ReactNode, useMemo, useState } from "react";
import { session } from "../../app/navigation";
import { useResource } from "../../app/resource";
import type { Api, Challenge, Friends, Replay } from "../../protocol/api";
import { useField } from "../../store";
import { Problem } from "../../ui/Loaded";
import { seatTrack, type Track } from "./track";

/** A run that is at hand, or the replay whose first seat holds it. */
export type Candidate = { name: string } & ({ track: Track } | { replay: string });

/** The puzzle, by which friends' runs of it are found. */
interface Puzzle {
  challenge?: Challenge | null;
  level?: number | null;
}

export function useComparison(
  own: Candidate[],
  puzzle: Puzzle,
): { other: Track | null; picker: ReactNode } {
  const candidates = [...own, ...useFriendsRuns(puzzle)];
  const [index, setIndex] = useState(-1);
  const chosen = candidates[index];
  const path = chosen && "replay" in chosen ? `replays/${chosen.replay}` : null;
  const { data, failure } = useResource<Replay>(path);
  const fetched = useMemo(() => data && seatTrack(data, 0), [data]);
  const picker = candidates.length > 0 && (
    <>
      <label className="field">
        Compare with
        <select value={index} onChange={(event) => setIndex(Number(event.target.value))}>
          <option value={-1}>Nothing</option>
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
  const self = useField(session, "player")?.id;
  const board = challenge ? `leaderboards/${challenge.kind}/${challenge.id}?friends=true` : null;
  const ranked = useResource<Api["leaderboard"]>(board).data?.entries ?? [];
  const friends = useResource<Friends>(level ? "me/friends" : null).data?.friends ?? [];
  return [
    ...ranked.filter(({ id }) => id !== self),
    ...friends.flatMap(({ player, latest }) =>
      latest && latest.level === level ? { name: player.name, replay: latest.replay } : [],
    ),
  ];
}
