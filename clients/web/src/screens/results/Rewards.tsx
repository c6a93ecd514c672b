// What a game earned.

import type { Outcome } from "decant-client/protocol/server";
import { countCoins, formatList } from "../../text/format";
import { nameBadge, nameCosmetic, namePowerUp, POWER_UPS } from "../../text/names";
import { t } from "../../text/translate";

function gain(amount: string): string {
  return t("reward-gain", { amount });
}

export function Rewards({ outcome }: { outcome: Outcome }) {
  const { rating, xp, coins, streak_coins, streak, points, power_ups, unlocked } = outcome;
  const change = rating ? rating.after - rating.before : 0;
  const signed = `${change < 0 ? "−" : "+"}${Math.abs(change)}`;
  const after = String(rating?.after);
  const rewards = [
    rating &&
      (rating.provisional
        ? t("reward-provisional", { after, signed })
        : t("reward-rating", { after, signed })),
    points > 0 && gain(t("points", { points })),
    xp > 0 && t("reward-xp", { xp }),
    coins > streak_coins && gain(countCoins(coins - streak_coins)),
    streak &&
      (streak_coins > 0
        ? t("reward-streak", { days: streak, coins: streak_coins })
        : t("streak-days", { days: streak })),
    outcome.first_try && !outcome.badges.includes("first_try") && t("reward-first-try"),
    ...outcome.badges.map((badge) => t("reward-badge", { badge: nameBadge(badge).name })),
    ...POWER_UPS.map(
      (kind) =>
        power_ups[kind] > 0 &&
        t("reward-power-up", { count: power_ups[kind], name: namePowerUp(kind).name }),
    ),
  ].filter((reward) => typeof reward === "string");
  if (rewards.length + unlocked.length === 0) return null;
  return (
    <ul className="rewards" aria-label={t("rewards")}>
      {rewards.map((reward) => (
        <li key={reward}>{reward}</li>
      ))}
      {unlocked.length > 0 && (
        <li>
          <a href="#/looks">
            {t("reward-unlocked", { names: formatList(unlocked.map(nameCosmetic)) })}
          </a>
        </li>
      )}
    </ul>
  );
}
