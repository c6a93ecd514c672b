// A hint's price, and a warning before the first one, which changes how a run is ranked.

import type { ChallengeCard } from "decant-client/protocol/api";
import type { Challenge } from "decant-client/protocol/server";
import { useEffect, useState } from "react";
import { api, playSession } from "../../app/client";
import { notify } from "../../app/notices";
import { useTask } from "../../app/resource";
import { countCoins } from "../../text/format";
import { describeError } from "../../text/refusals";
import { t } from "../../text/translate";
import { Confirm } from "../../ui/Confirm";
import { Icon } from "../../ui/Icon";
import { useField } from "../../ui/useField";
import { isWithheld, useCard, usePayingBoard } from "./card";

interface Props {
  challenge: Challenge;
  label: string;
  /** It starts a clock first, so the coins are counted here and not left to the server. */
  startsAttempt?: boolean;
  onHint: () => void;
}

export function HintButton({ challenge, label, startsAttempt = false, onHint }: Props) {
  const { data: card, reload } = useCard(challenge);
  const hint = useField(playSession, "hint");
  const paying = usePayingBoard(challenge);
  const [asking, setAsking] = useState(false);
  const task = useTask();
  // Each hint raises the price of the next.
  useEffect(() => {
    if (hint) reload();
  }, [hint, reload]);
  useEffect(() => {
    if (task.failure) notify(describeError(task.failure));
  }, [task.failure]);

  function offer(known: ChallengeCard | null): void {
    if (!known || (isWithheld(known) && known.you?.hints === 0)) setAsking(true);
    else onHint();
  }

  async function offerIfAffordable(): Promise<void> {
    const [latest, { coins }] = await Promise.all([api.challenge(challenge), api.profile()]);
    const price = latest.you?.next_hint_coins ?? 0;
    if (price > coins) notify(t("hint-too-dear", { price, coins }));
    else offer(latest);
  }

  const price = card?.you?.next_hint_coins;
  return (
    <>
      <button
        className="button"
        onClick={() => (startsAttempt ? task.run(offerIfAffordable) : offer(card))}
      >
        <Icon name="bulb" />
        <span>
          {label}{" "}
          {price !== undefined && <small>{price === 0 ? t("free") : countCoins(price)}</small>}
        </span>
      </button>
      {asking && (
        <Confirm
          title={t("hint-title")}
          yes={t("hint-yes")}
          onNo={() => setAsking(false)}
          onYes={onHint}
        >
          {t("hint-warning")} {paying && paying !== "best" && t("hint-tier-warning")}
        </Confirm>
      )}
    </>
  );
}
