// A finished game, to watch, to learn from and to race again.

import type { Replay as Recording, Standing } from "decant-client/protocol/api";
import { useMemo } from "react";
import { api } from "../../app/client";
import { go } from "../../app/navigation";
import { useResource } from "../../app/resource";
import { hashOf, type RunRef } from "../../app/route";
import { localKits } from "../../games/local-kits";
import { optimalTrack, seatTrack } from "../../games/replay/track";
import { Viewer } from "../../games/replay/Viewer";
import { useKit } from "../../games/shelf";
import { tagged, tagNamesakes } from "../../text/namesakes";
import { describeError } from "../../text/refusals";
import { dareMessage } from "../../text/share";
import { t } from "../../text/translate";
import { Icon } from "../../ui/Icon";
import { Screen } from "../../ui/Screen";
import { Share } from "../../ui/Share";
import { GiveUpRanking } from "../challenge/GiveUpRanking";
import { EditLink } from "../results/links";
import { useComparison } from "./comparison";
import { LoadedRun, PuzzleLink } from "./LoadedRun";

export default function Replay({ run }: { run: RunRef }) {
  return (
    <Screen title={t("replay")} back={t("back")} to="before" className="replay">
      <LoadedRun run={run}>
        {(replay, standing, reload) => (
          <Run replay={replay} standing={standing} onOpened={reload} />
        )}
      </LoadedRun>
    </Screen>
  );
}

function Run(props: { replay: Recording; standing: Standing; onOpened: () => void }) {
  const { replay, standing, onOpened } = props;
  const { race, puzzle, solution, challenge, standings } = replay;
  const { seat } = standing;
  const tags = tagNamesakes(standings);
  const kit = useKit(localKits, puzzle.game);
  const main = useMemo(() => seatTrack(kit, replay, seat), [kit, replay, seat]);
  const others = useMemo(() => {
    const rivals = standings.filter((other) => other.seat !== seat);
    const tracks = rivals.map((other) => seatTrack(kit, replay, other.seat));
    if (solution) tracks.unshift(optimalTrack(kit, puzzle, solution));
    return tracks.map((track) => ({ name: track.name, track }));
  }, [kit, replay, standings, puzzle, solution, seat]);
  // Whatever keeps back the solution keeps back the review and others' runs too.
  const { other, picker } = useComparison(kit, others, solution ? replay : {});
  const review = useResource(api.review, solution && [race, seat]);

  return (
    <>
      <Viewer kit={kit} main={main} other={other} review={review.data} />
      {review.failure && (
        <p className="muted small">
          {t("review-failed", { why: describeError(review.failure) })}{" "}
          <button className="link" onClick={review.reload}>
            {t("try-again")}
          </button>
        </p>
      )}
      {picker}
      {standings.length > 1 && (
        <label className="field">
          {t("replay-watching")}
          <select
            value={seat}
            onChange={({ target }) =>
              go({ name: "replay", replay: race, seat: Number(target.value) }, { replace: true })
            }
          >
            {standings.map(({ seat, place, ...player }) => (
              <option key={seat} value={seat}>
                {place}. {tagged(player, tags)}
              </option>
            ))}
          </select>
        </label>
      )}
      {standing.finished && (
        <div className="actions">
          <a className="button" href={hashOf({ name: "ghost", replay: race, seat })}>
            <Icon name="ghost" /> {t("ghost-start")}
          </a>
          {solution && <Share label={t("dare")} text={dareMessage(race, standing)} />}
        </div>
      )}
      <div className="actions">
        {standings.length > 1 && (
          <a className="button" href={hashOf({ name: "results", id: race })}>
            {t("see-results")}
          </a>
        )}
        {replay.puzzle_id ? <PuzzleLink id={replay.puzzle_id} /> : <EditLink replay={race} />}
      </div>
      {challenge && !solution && (
        <GiveUpRanking which={challenge} what="review" onDone={onOpened} />
      )}
    </>
  );
}
