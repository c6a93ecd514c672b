// A challenge's shortest solution, once the player may see it and has paid for it.

import { useMemo, useState } from "react";
import { useProfile, useResource } from "../../app/resource";
import { challengeRoute, type Which } from "../../app/route";
import type { ChallengeCard, Solution as Answer } from "../../protocol/api";
import { Loaded } from "../../ui/Loaded";
import { Screen } from "../../ui/Screen";
import { plural } from "../../words/format";
import { useComparison } from "../replay/comparison";
import { optimalTrack } from "../replay/track";
import { Viewer } from "../replay/Viewer";
import { pathOf, useCard } from "./card";
import { GiveUpRanking } from "./GiveUpRanking";

export default function Solution({ which }: { which: Which }) {
  const card = useCard(which);
  const profile = useProfile();
  return (
    <Screen title="Solution" back="The challenge" to={challengeRoute(which)} className="replay">
      <Loaded of={card}>
        {(known) => (
          <Loaded of={profile}>
            {({ coins }) => <Gate card={known} coins={coins} onChange={card.reload} />}
          </Loaded>
        )}
      </Loaded>
    </Screen>
  );
}

function Gate(props: { card: ChallengeCard; coins: number; onChange: () => void }) {
  const { card, coins, onChange } = props;
  const [bought, setBought] = useState(false);
  const price = card.you?.solution_coins ?? 0;
  const ranked = card.open && !card.you?.gave_up_ranking;
  if (!ranked && (price === 0 || bought)) return <Shown card={card} />;
  return (
    <>
      {price > 0 && (
        <section className="card">
          <h2>It costs {plural(price, "coin")}</h2>
          <p className="muted small">
            You have {coins}. Challenges earn coins, and a solution is free once you have solved the
            puzzle yourself.
          </p>
          {!ranked && coins >= price && (
            <button className="button primary" onClick={() => setBought(true)}>
              Pay and watch
            </button>
          )}
        </section>
      )}
      {/* Nobody should give up their rank for something that they then can't afford. */}
      {ranked && coins >= price && (
        <GiveUpRanking which={card.challenge} what="the solution" onDone={onChange} />
      )}
    </>
  );
}

function Shown({ card: { challenge, you } }: { card: ChallengeCard }) {
  const answer = useResource<Answer>(`${pathOf(challenge)}/solution`, { method: "POST" });
  const { data } = answer;
  const track = useMemo(() => data && optimalTrack(data.puzzle, data.moves), [data]);
  const yours = you?.best ? [{ name: "Your best", replay: you.best.replay }] : [];
  const { other, picker } = useComparison(yours, { challenge });
  if (!track) return <Loaded of={answer}>{() => null}</Loaded>;
  return (
    <>
      <Viewer main={track} other={other} />
      {picker}
    </>
  );
}
