// A challenge's shortest solution, once the player may see it and has paid for it.

import type { ChallengeRef } from "decant-client";
import type { ChallengeCard } from "decant-client/protocol/api";
import { useMemo, useState } from "react";
import { api } from "../../app/client";
import { useProfile, useResource } from "../../app/resource";
import { challengeRoute } from "../../app/route";
import { localKits } from "../../games/local-kits";
import { optimalTrack } from "../../games/replay/track";
import { Viewer } from "../../games/replay/Viewer";
import { useKit } from "../../games/shelf";
import { t } from "../../text/translate";
import { Loaded } from "../../ui/Loaded";
import { Screen } from "../../ui/Screen";
import { useComparison } from "../replay/comparison";
import { isWithheld, useCard } from "./card";
import { GiveUpRanking } from "./GiveUpRanking";

export default function Solution({ which }: { which: ChallengeRef }) {
  const card = useCard(which);
  const profile = useProfile();
  return (
    <Screen
      title={t("solution")}
      back={t("the-challenge")}
      to={challengeRoute(which)}
      className="replay"
    >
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
  const ranked = isWithheld(card);
  if (!ranked && (price === 0 || bought)) return <Shown card={card} />;
  return (
    <>
      {price > 0 && (
        <section className="card">
          <h2>{t("solution-price", { coins: price })}</h2>
          <p className="muted small">{t("solution-coins", { coins })}</p>
          {!ranked && coins >= price && (
            <button className="button primary" onClick={() => setBought(true)}>
              {t("solution-pay")}
            </button>
          )}
        </section>
      )}
      {/* Nobody should give up their rank for something that they then can't afford. */}
      {ranked && coins >= price && (
        <GiveUpRanking which={card.challenge} what="solution" onDone={onChange} />
      )}
    </>
  );
}

function Shown({ card: { challenge, you } }: { card: ChallengeCard }) {
  const kit = useKit(localKits, challenge.game);
  const answer = useResource(api.buySolution, [challenge]);
  const { data } = answer;
  const track = useMemo(() => data && optimalTrack(kit, data.puzzle, data.moves), [kit, data]);
  const yours = you?.best ? [{ name: t("your-best"), replay: you.best.replay }] : [];
  const { other, picker } = useComparison(kit, yours, { challenge });
  if (!track) return <Loaded of={answer}>{() => null}</Loaded>;
  return (
    <>
      <Viewer kit={kit} main={track} other={other} />
      {picker}
    </>
  );
}
