// The way to see what would help with an open challenge, and its price.

import type { ChallengeRef } from "decant-client";
import { useState } from "react";
import { api } from "../../app/client";
import { useTask } from "../../app/resource";
import { t } from "../../text/translate";
import { Confirm } from "../../ui/Confirm";
import { Problem } from "../../ui/Loaded";

interface Props {
  which: ChallengeRef;
  /** What is kept back. */
  what: "solution" | "runs" | "review";
  onDone: () => void;
}

export function GiveUpRanking({ which, what, onDone }: Props) {
  const [asking, setAsking] = useState(false);
  const task = useTask();
  const giveUp = (): void =>
    task.run(async () => {
      await api.giveUpRanking(which);
      onDone();
    });
  return (
    <section className="card">
      <h2>{t("give-up-title")}</h2>
      <p className="muted small">{t("give-up-about", { what })}</p>
      <button className="button" aria-disabled={task.busy} onClick={() => setAsking(true)}>
        {t("give-up-ranking")}
      </button>
      <Problem failure={task.failure} />
      {asking && (
        <Confirm
          title={t("give-up-question")}
          yes={t("give-up-yes")}
          onNo={() => setAsking(false)}
          onYes={giveUp}
        >
          {t("give-up-warning", { kind: which.kind })}
        </Confirm>
      )}
    </section>
  );
}
