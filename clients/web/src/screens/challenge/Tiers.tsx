// What a weekly pays, and where the player stands on the board that it pays by.

import type { ChallengeCard } from "decant-client/protocol/api";
import type { LeaderboardEntry } from "decant-client/protocol/server";
import { api } from "../../app/client";
import { useResource } from "../../app/resource";
import { countCoins, ordinal } from "../../text/format";
import { nameBadge, nameBoard, tierName } from "../../text/names";
import { t } from "../../text/translate";
import { refOf, usePayingBoard } from "./card";

export function Tiers({ card }: { card: ChallengeCard }) {
  const which = refOf(card.challenge);
  const board = usePayingBoard(which);
  const ranks = useResource(api.leaderboard, board && [which, { board, limit: 1 }]).data;
  return (
    <section className="card">
      <h2>
        {card.current ? t("tiers-open") : t("tiers-closed")}
        {board && <small>{t("tiers-board", { board: nameBoard(board).name })}</small>}
      </h2>
      <dl className="tiers">
        {card.tiers.map((tier) => (
          <div key={tier.last_rank}>
            <dt>{tierName(tier)}</dt>
            <dd>
              {countCoins(tier.coins)}
              {tier.badge && <small>{nameBadge(tier.badge).name}</small>}
            </dd>
          </div>
        ))}
      </dl>
      {ranks && Boolean(card.you?.attempts) && (
        <p className="good">
          {ranks.you ? t("tiers-rank", { place: ordinal(ranks.you.rank) }) : t("tiers-unranked")}{" "}
          {describePay(card, ranks.you)}
        </p>
      )}
    </section>
  );
}

function describePay(
  { current, tiers, you }: ChallengeCard,
  row: LeaderboardEntry | null,
): string | null {
  if (you?.tier_coins) return t("tiers-paid", { coins: you.tier_coins });
  const coins = row?.reward ?? tiers.find(({ last_rank }) => last_rank === null)?.coins;
  return current && coins ? t("tiers-forecast", { coins }) : null;
}
