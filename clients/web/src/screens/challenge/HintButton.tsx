// A hint's price, and a warning before the first one, which changes how a run is ranked.

import { useEffect, useState } from "react";
import { session } from "../../app/navigation";
import type { Challenge } from "../../protocol/server";
import { useField } from "../../store";
import { Confirm } from "../../ui/Confirm";
import { Icon } from "../../ui/Icon";
import { usePayingBoard } from "../ranks/usePayingBoard";
import { useCard } from "./card";

interface Props {
  challenge: Challenge;
  label: string;
  onHint: () => void;
}

export function HintButton({ challenge, label, onHint }: Props) {
  const { data: card, reload } = useCard(challenge);
  const hint = useField(session, "hint");
  const paying = usePayingBoard(challenge);
  const [asking, setAsking] = useState(false);
  // Each hint raises the price of the next.
  useEffect(() => {
    if (hint) reload();
  }, [hint, reload]);

  const price = card?.you?.next_hint_coins;
  const ranked = !card || (card.open && card.you?.hints === 0 && !card.you.gave_up_ranking);
  return (
    <>
      <button className="button" onClick={() => (ranked ? setAsking(true) : onHint())}>
        <Icon name="bulb" />
        <span>
          {label} {price !== undefined && <small>{price === 0 ? "Free" : `${price} coins`}</small>}
        </span>
      </button>
      {asking && (
        <Confirm title="Take a hint?" yes="Show it" onNo={() => setAsking(false)} onYes={onHint}>
          The leaderboard will show that you had help, and no later run of this puzzle will count on
          its First sight or No hints boards.
          {paying && paying !== "best" && " That rules out a higher tier this week."}
        </Confirm>
      )}
    </>
  );
}
