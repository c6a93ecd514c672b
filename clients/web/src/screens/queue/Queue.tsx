// Waiting to be matched. The ticket can be changed without leaving.

import { useState } from "react";
import { go, quit, session } from "../../app/navigation";
import { queueRoute } from "../../app/route";
import type { QueueMessage } from "../../protocol/client";
import { useField } from "../../store";
import { Choice } from "../../ui/Choice";
import { Message } from "../../ui/Screen";
import { SeatsField } from "../../ui/SeatsField";
import { Switch } from "../../ui/Switch";
import { useNow } from "../../ui/useNow";
import { Waiting } from "../../ui/Waiting";
import { formatTime } from "../../words/format";
import { DIFFICULTIES } from "../../words/names";
import { Refused } from "../Refused";

export function Queue({ ticket }: { ticket: QueueMessage }) {
  const refusal = useField(session, "refusal");
  if (refusal) return <Refused refusal={refusal} route={{ name: "queue", ticket }} />;

  const { players, difficulty } = ticket;
  const bots = Boolean(ticket.bots_after_ms);
  const change = (...to: Parameters<typeof queueRoute>): void =>
    go(queueRoute(...to), { replace: true });
  return (
    <Message title={players === 2 ? "Finding an opponent" : "Finding opponents"}>
      <Waiting />
      <Wait key={JSON.stringify(ticket)} botsAfterMs={ticket.bots_after_ms} />
      <div className="card">
        <Choice
          label="Difficulty"
          options={DIFFICULTIES}
          value={difficulty}
          onChange={(difficulty) => change(players, difficulty, bots)}
        />
        <SeatsField value={players} onChange={(players) => change(players, difficulty, bots)} />
        <Switch
          label="Let bots fill empty seats"
          on={bots}
          onChange={(bots) => change(players, difficulty, bots)}
        />
      </div>
      <button className="button" onClick={quit}>
        Cancel
      </button>
    </Message>
  );
}

function Wait({ botsAfterMs }: { botsAfterMs: number | null | undefined }) {
  const [since] = useState(() => performance.now());
  const now = useNow(since);
  if (!botsAfterMs) return <p role="timer">Waiting for people: {formatTime(now - since)}</p>;
  const seconds = Math.ceil((since + botsAfterMs - now) / 1000);
  return (
    <p role="timer">
      {seconds > 0 ? `If nobody comes, bots join in ${seconds}\u00a0s.` : "Calling the bots…"}
    </p>
  );
}
