// A challenge's boards.

import type { ChallengeRef } from "decant-client";
import type { BoardKind } from "decant-client/protocol/api";
import { useState } from "react";
import { challengeRoute } from "../../app/route";
import { BOARDS, describePeriod, nameBoard, nameChallenge } from "../../text/names";
import { t } from "../../text/translate";
import { Choice } from "../../ui/Choice";
import { Screen } from "../../ui/Screen";
import { Switch } from "../../ui/Switch";
import { isWithheld, useCard, usePayingBoard } from "../challenge/card";
import { GiveUpRanking } from "../challenge/GiveUpRanking";
import { Ranks } from "./Ranks";
import { type Scope, ScopeChoice } from "./scope";

export default function Leaderboard({ which }: { which: ChallengeRef }) {
  const { data: card, reload } = useCard(which);
  const [curious, setCurious] = useState(false);
  const kept = card && isWithheld(card);
  const [scope, setScope] = useState<Scope>("global");
  const [chosen, setBoard] = useState<BoardKind | null>(null);
  const paying = usePayingBoard(which);
  const board = chosen ?? paying ?? "best";
  const [bots, setBots] = useState(false);
  return (
    <Screen title={t("leaderboard")} back={t("the-challenge")} to={challengeRoute(which)}>
      <section className="card">
        <h2>
          {card ? nameChallenge(card.challenge) : t("challenge")}
          <small>{card && describePeriod(card)}</small>
        </h2>
        <ScopeChoice value={scope} onChange={setScope} />
        <Ranks
          which={which}
          board={board}
          scope={scope}
          bots={bots}
          page={25}
          running={card?.current}
          replays={card !== null && !kept}
        />
        {kept && card.solvers > 0 && !curious && (
          <button className="button" onClick={() => setCurious(true)}>
            {t("watch-runs")}
          </button>
        )}
        {scope === "friends" && (
          <a className="button" href="#/friends">
            {t("add-friends")}
          </a>
        )}
      </section>
      {kept && curious && <GiveUpRanking which={card.challenge} what="runs" onDone={reload} />}
      <section className="card">
        <Choice
          label={t("board")}
          options={BOARDS}
          naming={nameBoard}
          value={board}
          onChange={setBoard}
        />
        <Switch label={t("bots")} about={t("bots-about")} on={bots} onChange={setBots} />
      </section>
    </Screen>
  );
}
