// A challenge's boards.

import { useState } from "react";
import { challengeRoute, type Which } from "../../app/route";
import type { BoardKind } from "../../protocol/api";
import { Choice } from "../../ui/Choice";
import { Screen } from "../../ui/Screen";
import { Switch } from "../../ui/Switch";
import { formatPeriod, formatWait } from "../../words/format";
import { BOARDS } from "../../words/names";
import { useCard } from "../challenge/card";
import { GiveUpRanking } from "../challenge/GiveUpRanking";
import { Ranks } from "./Ranks";
import { type Scope, SCOPES } from "./scope";
import { usePayingBoard } from "./usePayingBoard";

export default function Leaderboard({ which }: { which: Which }) {
  const { data: card, reload } = useCard(which);
  const [curious, setCurious] = useState(false);
  const kept = card?.open && !card.you?.gave_up_ranking;
  const [scope, setScope] = useState<Scope>("global");
  const [chosen, setBoard] = useState<BoardKind | null>(null);
  const paying = usePayingBoard(which);
  const board = chosen ?? paying ?? "best";
  const [bots, setBots] = useState(false);
  return (
    <Screen title="Leaderboard" back="The challenge" to={challengeRoute(which)}>
      <section className="card">
        <h2>
          {card?.challenge.title ?? "Challenge"}
          <small>
            {card && formatPeriod(card.challenge.id)}
            {card?.current && ` · ${formatWait(card.ends_in_ms)} left`}
          </small>
        </h2>
        <Choice label="Players" options={SCOPES} value={scope} onChange={setScope} bare />
        <Ranks
          which={which}
          board={board}
          scope={scope}
          bots={bots}
          page={25}
          replays={card !== null && !kept}
        />
        {kept && card.solvers > 0 && !curious && (
          <button className="button" onClick={() => setCurious(true)}>
            Watch their runs
          </button>
        )}
        {scope === "friends" && (
          <a className="button" href="#/friends">
            Add friends
          </a>
        )}
      </section>
      {kept && curious && (
        <GiveUpRanking which={card.challenge} what="others' runs" onDone={reload} />
      )}
      <section className="card">
        <Choice label="Board" options={BOARDS} value={board} onChange={setBoard} />
        <Switch label="Bots" about="Programs rank apart from people" on={bots} onChange={setBots} />
      </section>
    </Screen>
  );
}
