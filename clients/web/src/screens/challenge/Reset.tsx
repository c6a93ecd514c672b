// The question before a new attempt, whose price changes when the challenge's day or week ends.

import type { ChallengeCard } from "decant-client/protocol/api";
import type { Challenge } from "decant-client/protocol/server";
import { api, roomSession } from "../../app/client";
import { useTask } from "../../app/resource";
import { t } from "../../text/translate";
import { Dialog } from "../../ui/Dialog";
import { Loaded, Problem } from "../../ui/Loaded";
import { refOf, useCard } from "./card";

export function Reset({ challenge, onClose }: { challenge: Challenge; onClose: () => void }) {
  const card = useCard(challenge);
  const task = useTask();

  // Midnight may have passed while the question stood.
  async function reset(): Promise<void> {
    const latest = await api.challenge(challenge);
    if (latest.current !== card.data?.current) {
      card.set(latest);
      return;
    }
    onClose();
    roomSession.request({ type: "start_challenge", ...refOf(challenge) });
  }

  return (
    <Dialog title={t("reset-title")} onClose={onClose}>
      <Loaded of={card}>
        {(known) => (
          <p className={known.current ? "muted" : "problem"} role="status">
            {describeCost(known)}
          </p>
        )}
      </Loaded>
      <Problem failure={task.failure} />
      <div className="actions">
        <button className="button primary" onClick={onClose}>
          {t("keep-playing")}
        </button>
        {card.data?.playable && (
          <button className="button" aria-disabled={task.busy} onClick={() => task.run(reset)}>
            {t("reset")}
          </button>
        )}
      </div>
    </Dialog>
  );
}

function describeCost({ current, playable }: ChallengeCard): string {
  if (current) return t("reset-cost");
  return playable ? t("reset-cost-archive") : t("reset-closed");
}
