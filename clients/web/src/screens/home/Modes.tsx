// The ways to play alone, with how far the player has got in each.

import { session } from "../../app/navigation";
import { useProfile, useResource } from "../../app/resource";
import { challengeRoute } from "../../app/route";
import type { ChallengeCard, ChallengeKind } from "../../protocol/api";
import { useField } from "../../store";
import { Entry } from "../../ui/Entry";
import { Icon } from "../../ui/Icon";
import { Stars } from "../../ui/Stars";
import { formatWait, plural } from "../../words/format";

const CHALLENGES = {
  daily: { icon: "calendar", name: "Daily challenge" },
  weekly: { icon: "trophy", name: "Weekly challenge" },
} as const;

export function Modes() {
  const known = useField(session, "player") !== null;
  const profile = useProfile(known).data;
  return (
    <nav className="card entries" aria-label="Play alone">
      <Challenge kind="daily" />
      <Challenge kind="weekly" />
      <Entry
        to={{ name: "campaign" }}
        icon="flag"
        name="Campaign"
        about={
          profile?.levels
            ? `${plural(profile.levels, "level")} done · ${plural(profile.stars, "star")}`
            : "Level by level, with no time limit"
        }
      />
    </nav>
  );
}

function Challenge({ kind }: { kind: ChallengeKind }) {
  const card = useResource<ChallengeCard>(`challenges/${kind}/current`, { anonymous: true }).data;
  const streak = kind === "daily" ? (card?.streak?.days ?? 0) : 0;
  return (
    <Entry
      to={challengeRoute({ kind, id: "current" })}
      {...CHALLENGES[kind]}
      about={
        card
          ? `${card.challenge.title} · ${formatWait(card.ends_in_ms)} left`
          : "One puzzle for everyone"
      }
    >
      {streak > 0 && (
        <span className="streak" role="img" aria-label={`${streak}-day streak`}>
          <Icon name="flame" />
          {streak}
        </span>
      )}
      {card?.you?.best && <Stars count={card.you.best.stars} />}
    </Entry>
  );
}
