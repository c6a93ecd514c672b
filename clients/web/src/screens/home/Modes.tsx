// The ways to play alone, with how far the player has got in each.

import type { ChallengeKind } from "decant-client/protocol/api";
import type { GameKind } from "decant-client/protocol/server";
import { api, connection } from "../../app/client";
import { useProfile, useResource } from "../../app/resource";
import { challengeRoute } from "../../app/route";
import { shows } from "../../device/brand";
import { dotted } from "../../text/format";
import { describeTimeLeft, markGame, nameChallenge, nameChallengeKind } from "../../text/names";
import { t } from "../../text/translate";
import { Entry } from "../../ui/Entry";
import { Icon } from "../../ui/Icon";
import { Stars } from "../../ui/Stars";
import { useField } from "../../ui/useField";

export function Modes({ game }: { game: GameKind }) {
  const known = useField(connection, "player") !== null;
  const profile = useProfile(known).data;
  return (
    <nav className="card entries" aria-label={t("play-alone")}>
      {shows("daily") && <Challenge game={game} kind="daily" />}
      {shows("weekly") && <Challenge game={game} kind="weekly" />}
      <Entry
        to={{ name: "campaign" }}
        icon="flag"
        name={t("campaign")}
        about={
          profile?.levels
            ? t("campaign-progress", { levels: profile.levels, stars: profile.stars })
            : t("campaign-about")
        }
      />
    </nav>
  );
}

function Challenge({ game, kind }: { game: GameKind; kind: ChallengeKind }) {
  const card = useResource(api.challenge, [{ kind, id: "current", game }], {
    anonymous: true,
  }).data;
  const streak = kind === "daily" ? (card?.streak?.days ?? 0) : 0;
  return (
    <Entry
      to={challengeRoute({ kind, id: "current", game })}
      icon={kind === "daily" ? "calendar" : "trophy"}
      name={nameChallengeKind(kind)}
      about={
        card
          ? dotted(markGame(game), nameChallenge(card.challenge), describeTimeLeft(card.ends_in_ms))
          : t("challenge-about")
      }
    >
      <span className="honours">
        {streak > 0 && (
          <span className="streak" role="img" aria-label={t("streak-days", { days: streak })}>
            <Icon name="flame" />
            {streak}
          </span>
        )}
        {card?.you?.best && <Stars count={card.you.best.stars} />}
      </span>
    </Entry>
  );
}
