// What a challenge offers under its board: a hint, a reset and the leaderboard.

import { useState } from "react";
import { session } from "../../app/navigation";
import type { Challenge } from "../../protocol/server";
import { Confirm } from "../../ui/Confirm";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { Ranks } from "../ranks/Ranks";
import { usePayingBoard } from "../ranks/usePayingBoard";
import { HintButton } from "./HintButton";
import { useHelp } from "./useHelp";

export default function Tools({ challenge }: { challenge: Challenge }) {
  const { kind, id } = challenge;
  const paying = usePayingBoard(challenge);
  const help = useHelp();
  const [open, setOpen] = useState<"reset" | "ranks" | null>(null);
  const close = (): void => setOpen(null);
  return (
    <>
      <HintButton challenge={challenge} label="Hint" onHint={() => help("hint")} />
      <button className="button" onClick={() => setOpen("reset")}>
        <Icon name="clock" />
        <span>
          Reset <small>New clock</small>
        </span>
      </button>
      <button className="button" onClick={() => setOpen("ranks")}>
        <Icon name="chart" /> Leaderboard
      </button>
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
