// The player's own puzzles, in every state, and what they have earned.

import { libraryApi } from "../../app/library-client";
import { useProfile, useRefreshOnNews, useResource } from "../../app/resource";
import { formatCount } from "../../text/format";
import { nameBadge } from "../../text/names";
import { t } from "../../text/translate";
import { Facts } from "../../ui/Facts";
import { Icon } from "../../ui/Icon";
import { Loaded } from "../../ui/Loaded";
import { Screen } from "../../ui/Screen";
import { MakeLink } from "./Browse";
import { Shelf } from "./Shelf";

const CREATORS_BADGES = ["puzzle_creator", "featured_creator"] as const;

export function OwnPuzzles() {
  const earnings = useResource(libraryApi.earnings, []);
  useRefreshOnNews(earnings.reload);
  const badges = useProfile().data?.badges ?? [];
  return (
    <Screen
      title={t("library-own")}
      back={t("library")}
      to={{ name: "library" }}
      className="library"
    >
      <Loaded of={earnings}>
        {({ coins, coins_today, coins_per_solve, daily_cap }) => (
          <>
            <section className="card">
              <Facts
                facts={[
                  [t("library-coins"), formatCount(coins)],
                  [t("library-coins-today"), formatCount(coins_today)],
                ]}
              />
              <p className="muted small">
                {t("library-coins-about", { coins: coins_per_solve, most: daily_cap })}
              </p>
              {CREATORS_BADGES.filter((badge) => badges.includes(badge)).map((badge) => (
                <p key={badge} className="creator-badge">
                  <Icon name="trophy" className="entry-icon" />
                  <span>
                    <strong>{nameBadge(badge).name}</strong> <small>{nameBadge(badge).about}</small>
                  </span>
                </p>
              ))}
              <MakeLink />
            </section>
            <Shelf read={libraryApi.own} empty={t("library-own-empty")} />
          </>
        )}
      </Loaded>
    </Screen>
  );
}
