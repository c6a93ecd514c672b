// What a challenge offers under its board: a hint, a reset and the leaderboard.

import { useEffect, useState } from "react";
import { session } from "../../app/navigation";
import type { Challenge } from "../../protocol/server";
import { useField } from "../../store";
import { Confirm } from "../../ui/Confirm";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { Ranks } from "../ranks/Ranks";
import { usePayingBoard } from "../ranks/usePayingBoard";
import { useCard } from "./card";
import { useHelp } from "./useHelp";

export default function Tools({ challenge }: { challenge: Challenge }) {
  const { kind, id } = challenge;
  const { data: card, reload } = useCard(challenge);
  const hint = useField(session, "hint");
  const paying = usePayingBoard(challenge);
  const help = useHelp();
  const [open, setOpen] = useState<"hint" | "reset" | "ranks" | null>(null);
  const close = (): void => setOpen(null);
  // Each hint raises the price of the next.
  useEffect(() => {
    if (hint) reload();
  }, [hint, reload]);

  const price = card?.you?.next_hint_coins;
  const ranked = !card || (card.open && card.you?.hints === 0 && !card.you.gave_up_ranking);
  return (
    <>
      <button className="button" onClick={() => (ranked ? setOpen("hint") : help("hint"))}>
        <Icon name="bulb" />
        <span>
          Hint {price !== undefined && <small>{price === 0 ? "Free" : `${price} coins`}</small>}
        </span>
      </button>
      <button className="button" onClick={() => setOpen("reset")}>
        <Icon name="clock" />
        <span>
          Reset <small>New clock</small>
        </span>
      </button>
      <button className="button" onClick={() => setOpen("ranks")}>
        <Icon name="chart" /> Leaderboard
      </button>
      {open === "hint" && (
        <Confirm title="Take a hint?" yes="Show it" onNo={close} onYes={() => help("hint")}>
          The leaderboard will show that you had help, and no later run of this puzzle will count on
          its First sight or No hints boards.
          {paying && paying !== "best" && " That rules out a higher tier this week."}
        </Confirm>
      )}
      {open === "reset" && (
        <Confirm
          title="Start a new attempt?"
          no="Keep playing"
          yes="Reset"
          onNo={close}
          onYes={() => session.request({ type: "start_challenge", kind, id })}
        >
          The board and the clock go back to the start. It costs only the first-try bonus.
        </Confirm>
      )}
      {open === "ranks" && (
        <Dialog title="Leaderboard" onClose={close}>
          <button className="button primary" onClick={close}>
            Back to the puzzle
          </button>
          <Ranks which={challenge} board={paying ?? "best"} scope="global" page={10} />
        </Dialog>
      )}
    </>
  );
}
