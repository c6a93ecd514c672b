// A finished game, to watch, to learn from and to race again.

import { useMemo } from "react";
import { begin, go } from "../../app/navigation";
import { useResource } from "../../app/resource";
import type { RunOf } from "../../app/route";
import type { Replay as Recording, Review, Standing } from "../../protocol/api";
import { Icon } from "../../ui/Icon";
import { Screen } from "../../ui/Screen";
import { Share } from "../../ui/Share";
import { sentence } from "../../words/format";
import { dare } from "../../words/share";
import { GiveUpRanking } from "../challenge/GiveUpRanking";
import { useComparison } from "./comparison";
import { Fetched } from "./Fetched";
import { optimalTrack, seatTrack } from "./track";
import { Viewer } from "./Viewer";

export default function Replay({ run }: { run: RunOf }) {
  return (
    <Screen title="Replay" back="Back" to="before" className="replay">
      <Fetched run={run}>
        {(replay, standing, reload) => (
          <Run replay={replay} standing={standing} onOpened={reload} />
        )}
      </Fetched>
    </Screen>
  );
}

function Run(props: { replay: Recording; standing: Standing; onOpened: () => void }) {
  const { replay, standing, onOpened } = props;
  const { race, puzzle, solution, challenge, standings } = replay;
  const { seat } = standing;
  const main = useMemo(() => seatTrack(replay, seat), [replay, seat]);
  const others = useMemo(() => {
    const rivals = standings.filter((other) => other.seat !== seat);
    const tracks = rivals.map((other) => seatTrack(replay, other.seat));
    if (solution) tracks.unshift(optimalTrack(puzzle, solution));
    return tracks.map((track) => ({ name: track.name, track }));
  }, [replay, standings, puzzle, solution, seat]);
  // Whatever keeps back the solution keeps back the review and others' runs too.
  const { other, picker } = useComparison(others, solution ? replay : {});
  const review = useResource<Review>(solution && `replays/${race}/review?seat=${seat}`);

  return (
    <>
      <Viewer main={main} other={other} review={review.data} />
      {review.failure && (
        <p className="muted small">
          No review: {sentence(review.failure.message)}{" "}
          <button className="link" onClick={review.reload}>
            Try again
          </button>
        </p>
      )}
      {picker}
      {standings.length > 1 && (
        <label className="field">
          Watching
          <select
            value={seat}
            onChange={({ target }) =>
              go({ name: "replay", replay: race, seat: Number(target.value) }, { replace: true })
            }
          >
            {standings.map(({ seat, place, name }) => (
              <option key={seat} value={seat}>
                {place}. {name}
              </option>
            ))}
          </select>
        </label>
      )}
      {standing.finished && (
        <div className="actions">
          <button
            className="button"
            onClick={() => begin({ type: "start_ghost", replay: race, seat })}
          >
            <Icon name="ghost" /> Race this ghost
          </button>
          {solution && <Share label="Dare a friend" text={dare(race, standing)} />}
        </div>
      )}
      {challenge && !solution && (
        <GiveUpRanking which={challenge} what="the review and others' runs" onDone={onOpened} />
      )}
    </>
  );
}
