// What a game earned.

import type { Outcome, PowerUps } from "../../protocol/server";
import { formatCount, plural } from "../../words/format";
import { badgeName, POWER_UPS } from "../../words/names";

export function Rewards({ outcome }: { outcome: Outcome }) {
  const { rating, xp, coins, streak_coins, streak, points, power_ups, unlocked } = outcome;
  const change = rating ? rating.after - rating.before : 0;
  const kinds = Object.keys(POWER_UPS) as (keyof PowerUps)[];
  const rewards = [
    rating &&
      `${rating.provisional ? "Provisional rating" : "Rating"} ${rating.after} ` +
        `(${change < 0 ? "−" : "+"}${Math.abs(change)})`,
    points > 0 && `+${plural(points, "point")}`,
    xp > 0 && `+${formatCount(xp)} XP`,
    coins > streak_coins && `+${plural(coins - streak_coins, "coin")}`,
    streak && `${streak}-day streak${streak_coins > 0 ? `: +${plural(streak_coins, "coin")}` : ""}`,
    outcome.first_try && !outcome.badges.includes("first_try") && "First try!",
    ...outcome.badges.map((badge) => `New badge: ${badgeName(badge)}`),
    ...kinds.map((kind) => power_ups[kind] > 0 && `+${power_ups[kind]} ${POWER_UPS[kind].name}`),
  ].filter((reward) => typeof reward === "string");
  if (rewards.length + unlocked.length === 0) return null;
  return (
    <ul className="rewards" aria-label="Rewards">
      {rewards.map((reward) => (
        <li key={reward}>{reward}</li>
      ))}
      {unlocked.length > 0 && (
        <li>
          <a href="#/looks">Unlocked: {unlocked.join(", ")}</a>
        </li>
      )}
    </ul>
  );
}
