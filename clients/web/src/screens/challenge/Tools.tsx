// What a challenge offers under its board: a hint, a reset and the leaderboard.

import type { Challenge } from "decant-client/protocol/server";
import { useState } from "react";
import { namePowerUp } from "../../text/names";
import { t } from "../../text/translate";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { Ranks } from "../ranks/Ranks";
import { usePayingBoard } from "./card";
import { HintButton } from "./HintButton";
import { Reset } from "./Reset";
import { useHelp } from "./useHelp";

export default function Tools({ challenge }: { challenge: Challenge }) {
  const paying = usePayingBoard(challenge);
  const help = useHelp();
  const [open, setOpen] = useState<"reset" | "ranks" | null>(null);
  const close = (): void => setOpen(null);
  return (
    <>
      <HintButton
        challenge={challenge}
        label={namePowerUp("hint").name}
        onHint={() => help("hint")}
      />
      <button className="button" onClick={() => setOpen("reset")}>
        <Icon name="clock" />
        <span>
          {t("reset")} <small>{t("reset-about")}</small>
        </span>
      </button>
      <button className="button" onClick={() => setOpen("ranks")}>
        <Icon name="chart" /> {t("leaderboard")}
      </button>
      {open === "reset" && <Reset challenge={challenge} onClose={close} />}
      {open === "ranks" && (
        <Dialog title={t("leaderboard")} onClose={close}>
          <button className="button primary" onClick={close}>
            {t("back-to-puzzle")}
          </button>
          <Ranks which={challenge} board={paying ?? "best"} scope="global" page={10} running />
        </Dialog>
      )}
    </>
  );
}
