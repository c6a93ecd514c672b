// The last seven dailies, to play again.

import type { GameKind } from "decant-client/protocol/server";
import { api } from "../../app/client";
import { useResource } from "../../app/resource";
import { challengeRoute } from "../../app/route";
import { dotted, formatPeriod } from "../../text/format";
import { markGame, nameChallenge } from "../../text/names";
import { t } from "../../text/translate";
import { Entry } from "../../ui/Entry";
import { Loaded } from "../../ui/Loaded";
import { Screen } from "../../ui/Screen";
import { Stars } from "../../ui/Stars";

export default function Archive({ game }: { game?: GameKind }) {
  const today = challengeRoute({ kind: "daily", id: "current", game });
  const archive = useResource(api.archive, [game]);
  return (
    <Screen title={t("archive")} back={t("todays-challenge")} to={today}>
      <p className="muted">{t("archive-about")}</p>
      <Loaded of={archive}>
        {({ challenges }) => (
          <nav className="card entries" aria-label={t("archive-list")}>
            {challenges.map(({ challenge, you }) => (
              <Entry
                key={challenge.id}
                to={challengeRoute(challenge)}
                name={nameChallenge(challenge)}
                about={dotted(markGame(game), formatPeriod(challenge.id))}
              >
                {you?.best ? <Stars count={you.best.stars} /> : <small>{t("unsolved")}</small>}
              </Entry>
            ))}
          </nav>
        )}
      </Loaded>
    </Screen>
  );
}
