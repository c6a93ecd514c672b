// The strongest racers.

import type { GameKind } from "decant-client/protocol/server";
import { useState } from "react";
import { api, connection } from "../../app/client";
import { go } from "../../app/navigation";
import { useResource } from "../../app/resource";
import { hashOf, queueRoute } from "../../app/route";
import { GameChoice } from "../../games/GameChoice";
import { t } from "../../text/translate";
import { Loaded } from "../../ui/Loaded";
import { Screen } from "../../ui/Screen";
import { useField } from "../../ui/useField";
import { Row } from "./Row";
import { queryOf, type Scope, ScopeChoice } from "./scope";

const ROWS = 100;

export default function Ratings({ game = "tubes" }: { game?: GameKind }) {
  const self = useField(connection, "player")?.id;
  const [scope, setScope] = useState<Scope>("global");
  const ratings = useResource(api.ratings, [{ game, ...queryOf(scope, ROWS, self) }]);
  return (
    <Screen title={t("ratings")}>
      <section className="card">
        <GameChoice
          bare
          value={game}
          onChange={(game) => go({ name: "ratings", game }, { replace: true })}
        />
        <ScopeChoice value={scope} onChange={setScope} />
        <Loaded of={ratings}>
          {({ entries }) =>
            entries.length === 0 ? (
              <p className="placeholder">{t("ratings-empty", { scope })}</p>
            ) : (
              <ol className="standings" aria-label={t("ranks")}>
                {entries.map((entry) => (
                  <Row
                    key={entry.id}
                    {...entry}
                    about={t("race-count", { races: entry.races })}
                    sought={scope === "around"}
                    value={entry.rating}
                  />
                ))}
              </ol>
            )
          }
        </Loaded>
      </section>
      <p className="muted small">{t("ratings-about")}</p>
      <a className="button primary" href={hashOf(queueRoute(2, "easy", false, game))}>
        {t("find-rated")}
      </a>
    </Screen>
  );
}
