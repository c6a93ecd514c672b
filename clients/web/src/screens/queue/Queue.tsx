// Waiting to be matched. The ticket can be changed without leaving.

import type { QueueMessage } from "decant-client/protocol/client";
import { useEffect, useState } from "react";
import { roomSession } from "../../app/client";
import { go, quit } from "../../app/navigation";
import { queueRoute } from "../../app/route";
import { GameChoice } from "../../games/GameChoice";
import { kits } from "../../games/kits";
import { formatTime } from "../../text/format";
import { t } from "../../text/translate";
import { DifficultyChoice } from "../../ui/DifficultyChoice";
import { Message } from "../../ui/Screen";
import { SeatsField } from "../../ui/SeatsField";
import { Switch } from "../../ui/Switch";
import { useField } from "../../ui/useField";
import { useNow } from "../../ui/useNow";
import { Waiting } from "../../ui/Waiting";
import { Refused } from "../Refused";

export function Queue({ ticket }: { ticket: QueueMessage }) {
  const refusal = useField(roomSession, "refusal");
  const { game = "tubes", players, difficulty } = ticket;
  useEffect(() => kits.prepare(game), [game]);
  if (refusal) return <Refused refusal={refusal} route={{ name: "queue", ticket }} />;

  const bots = Boolean(ticket.bots_after_ms);
  const change = (...to: Parameters<typeof queueRoute>): void =>
    go(queueRoute(...to), { replace: true });
  return (
    <Message title={t("queue-title", { opponents: players - 1 })}>
      <Waiting />
      <Wait key={JSON.stringify(ticket)} botsAfterMs={ticket.bots_after_ms} />
      <div className="card">
        <GameChoice value={game} onChange={(game) => change(players, difficulty, bots, game)} />
        <DifficultyChoice
          game={game}
          value={difficulty}
          onChange={(difficulty) => change(players, difficulty, bots, game)}
        />
        <SeatsField
          value={players}
          onChange={(players) => change(players, difficulty, bots, game)}
        />
        <Switch
          label={t("allow-bots")}
          on={bots}
          onChange={(bots) => change(players, difficulty, bots, game)}
        />
      </div>
      <button className="button" onClick={quit}>
        {t("cancel")}
      </button>
    </Message>
  );
}

function Wait({ botsAfterMs }: { botsAfterMs: number | null | undefined }) {
  const [since] = useState(() => performance.now());
  const now = useNow(since);
  if (!botsAfterMs)
    return <p role="timer">{t("queue-waiting", { time: formatTime(now - since) })}</p>;
  const seconds = Math.ceil((since + botsAfterMs - now) / 1000);
  return <p role="timer">{seconds > 0 ? t("queue-bots-in", { seconds }) : t("queue-bots-now")}</p>;
}
