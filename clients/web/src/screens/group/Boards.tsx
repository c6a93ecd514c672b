// The daily's and the weekly's boards, with only a group's members on them.

import type { ChallengeKind, GroupView } from "decant-client/protocol/api";
import { useState } from "react";
import { challengeRoute, hashOf } from "../../app/route";
import { GameChoice, useChosenGame } from "../../games/GameChoice";
import { describePeriod, nameChallenge, nameChallengeKind } from "../../text/names";
import { t } from "../../text/translate";
import { Choice } from "../../ui/Choice";
import { useCard } from "../challenge/card";
import { Ranks } from "../ranks/Ranks";
import { GroupScreen } from "./GroupScreen";

const KINDS = ["daily", "weekly"] as const;

export function Boards({ group }: { group: GroupView }) {
  const [kind, setKind] = useState<ChallengeKind>("daily");
  const [game, setGame] = useState(useChosenGame());
  const which = { kind, id: "current", game };
  const card = useCard(which).data;
  return (
    <GroupScreen group={group} title={t("group-boards")}>
      <section className="card">
        <GameChoice bare value={game} onChange={setGame} />
        <Choice
          bare
          label={t("challenge")}
          options={KINDS}
          naming={(kind) => ({ name: nameChallengeKind(kind) })}
          value={kind}
          onChange={setKind}
        />
        <h2>
          {card ? nameChallenge(card.challenge) : t("challenge")}
          <small>{card && describePeriod(card)}</small>
        </h2>
        <Ranks
          key={game + kind}
          which={which}
          board="best"
          scope="global"
          group={group.id}
          page={50}
        />
        <a className="button" href={hashOf(challengeRoute(which))}>
          {t("to-challenge")}
        </a>
      </section>
    </GroupScreen>
  );
}
