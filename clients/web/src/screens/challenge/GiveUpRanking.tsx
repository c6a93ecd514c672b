// The way to see what would help with an open challenge, and its price.

import { useState } from "react";
import { useTask } from "../../app/resource";
import type { Which } from "../../app/route";
import { call } from "../../net/api";
import { Confirm } from "../../ui/Confirm";
import { Problem } from "../../ui/Loaded";
import { pathOf } from "./card";

interface Props {
  which: Which;
  /** What is kept back, as in "To see the solution now". */
  what: string;
  onDone: () => void;
}

export function GiveUpRanking({ which, what, onDone }: Props) {
  const [asking, setAsking] = useState(false);
  const task = useTask();
  const giveUp = (): void =>
    task.run(async () => {
      await call("POST", `${pathOf(which)}/give_up_ranking`, { confirm: true });
      onDone();
    });
  return (
    <section className="card">
      <h2>This challenge is still open</h2>
      <p className="muted small">
        To see {what} now, give up ranking on it. Or come back once it has closed.
      </p>
      <button className="button" aria-disabled={task.busy} onClick={() => setAsking(true)}>
        Give up ranking
      </button>
      <Problem failure={task.failure} />
      {asking && (
        <Confirm
          title="Give up ranking?"
          yes="Give it up"
          onNo={() => setAsking(false)}
          onYes={giveUp}
        >
          A rank that you already have stands. Later solves of this {which.kind} puzzle will earn no
          rank, XP or coins{which.kind === "daily" && ", though they keep your streak"}. This
          can&apos;t be undone.
        </Confirm>
      )}
    </section>
  );
}
