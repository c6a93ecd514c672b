// Who the player is, and all that they have done.

import type {
  Badge,
  HostedRace,
  Profile as Own,
  Rating,
  RecentGame,
} from "decant-client/protocol/api";
import type { GameKind } from "decant-client/protocol/server";
import { useState } from "react";
import { inbox } from "../../app/account";
import { accountApi } from "../../app/account-client";
import { connection } from "../../app/client";
import { useProfile, useRefreshOnNews, useResource } from "../../app/resource";
import { hashOf } from "../../app/route";
import { brand, shows } from "../../device/brand";
import { useChosenGame } from "../../games/GameChoice";
import {
  dotted,
  formatCount,
  formatFinish,
  formatMoment,
  formatWait,
  ordinal,
} from "../../text/format";
import { BADGES, describeGame, markGame, nameBadge, nameGameKind } from "../../text/names";
import { t } from "../../text/translate";
import { Entry } from "../../ui/Entry";
import { Facts } from "../../ui/Facts";
import { Icon } from "../../ui/Icon";
import { Loaded } from "../../ui/Loaded";
import { Screen } from "../../ui/Screen";
import { Stars } from "../../ui/Stars";
import { useField } from "../../ui/useField";
import { Bars, Line } from "./charts";
import "./profile.css";
import { Rename } from "./Rename";
import { SignedIn } from "./SignedIn";

const RECENT_SHOWN = 10;

export default function Profile() {
  const profile = useProfile();
  const unread = useField(inbox, "unread");
  const account = useResource(accountApi.account, []).data;
  useRefreshOnNews(profile.reload);
  return (
    <Screen title={t("profile")} className="profile">
      <Loaded of={profile}>
        {(own) => (
          <div className="columns">
            <div className="stack">
              <Identity own={own} />
              <nav className="card entries" aria-label={t("profile-links")}>
                <Entry to={{ name: "inbox" }} icon="bell" name={t("inbox")}>
                  {unread > 0 && <span className="tag you">{t("unread-count", { unread })}</span>}
                </Entry>
                <Entry to={{ name: "looks" }} icon="brush" name={t("looks")} />
                <Entry to={{ name: "friends" }} icon="people" name={t("friends")} />
                <Entry
                  to={{ name: "account" }}
                  icon="key"
                  name={t("your-data")}
                  about={t("your-data-about")}
                />
                <Entry to={{ name: "settings" }} icon="settings" name={t("settings")} />
              </nav>
              {/* Under the links, which would otherwise move when it comes. */}
              {account && (
                <section className="card">
                  <SignedIn account={account} />
                </section>
              )}
              <Badges earned={own.badges} />
            </div>
            <div className="stack">
              <RatingsCard ratings={own.ratings} />
              <Statistics own={own} />
              {own.hosted.length > 0 && <Hosted races={own.hosted} />}
              {own.recent.length > 0 && <Recent games={own.recent.slice(0, RECENT_SHOWN)} />}
            </div>
          </div>
        )}
      </Loaded>
    </Screen>
  );
}

function Identity({ own }: { own: Own }) {
  const { name } = useField(connection, "player") ?? own.player;
  const { days, multiplier_percent: bonus } = own.streak;
  return (
    <section className="card">
      <div className="identity">
        <h2>
          <bdi>{name}</bdi>
        </h2>
        <Rename className="button" />
      </div>
      <Facts
        facts={[
          [t("profile-points"), formatCount(own.points)],
          [t("profile-xp"), formatCount(own.xp)],
          [t("profile-coins"), formatCount(own.coins)],
          [t("stars"), formatCount(own.stars)],
          [t("profile-levels", { world: own.world }), formatCount(own.levels)],
          [t("profile-streak", { bonus }), t("day-count", { days })],
        ]}
      />
    </section>
  );
}

/** For the game that is chosen on Home, and any other that they have raced. */
function RatingsCard({ ratings }: Pick<Own, "ratings">) {
  const chosen = useChosenGame();
  return (
    <section className="card">
      {brand.games.map((game) => {
        const rating = ratings[game];
        const shown = rating && (game === chosen || rating.races > 0);
        return shown && <GameRating key={game} game={game} rating={rating} />;
      })}
      {shows("matchmaking") && (
        <a className="button" href={hashOf({ name: "ratings", game: chosen })}>
          {t("see-ratings")}
        </a>
      )}
    </section>
  );
}

function GameRating({ game, rating }: { game: GameKind; rating: Rating }) {
  const { value, provisional, races, history } = rating;
  const name = nameGameKind(game);
  return (
    <>
      <h2>
        {races > 0
          ? t("rating-value", { game: name, rating: String(value) })
          : t("rating", { game: name })}
        <small>
          {races === 0
            ? t("rating-none")
            : provisional
              ? t("rating-provisional", { races })
              : t("rating-settled", { races })}
        </small>
      </h2>
      {history.length > 1 && <Line label={t("rating-chart")} values={history} />}
    </>
  );
}

function Statistics({ own: { statistics, average_moves, streak, recent } }: { own: Own }) {
  const { games, solved, races, wins, best_combo, time_played_ms } = statistics;
  return (
    <section className="card">
      <h2>{t("statistics")}</h2>
      {games === 0 ? (
        <p className="muted small">{t("statistics-none")}</p>
      ) : (
        <Facts
          facts={[
            [t("solved"), `${solved}/${games}`],
            [t("races-won"), `${wins}/${races}`],
            [t("average-moves"), average_moves === null ? "–" : formatCount(average_moves, 1)],
            [t("best-combo"), best_combo],
            [t("longest-streak"), streak.longest],
            [t("time-played"), formatWait(time_played_ms)],
          ]}
        />
      )}
      {recent.length > 1 && (
        <Bars label={t("score-chart")} values={recent.map(({ score }) => score).reverse()} />
      )}
    </section>
  );
}

function Badges({ earned }: { earned: Badge[] }) {
  return (
    <section className="card">
      <h2>{t("badges")}</h2>
      <ul className="badges">
        {BADGES.map((badge) => {
          const has = earned.includes(badge);
          return (
            <li key={badge} data-earned={has}>
              <Icon name={has ? "trophy" : "lock"} className="entry-icon" />
              <span>
                {nameBadge(badge).name}{" "}
                <span className="unseen">{has ? t("badge-earned") : t("badge-to-earn")}</span>
                <small>{nameBadge(badge).about}</small>
              </span>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function Recent({ games }: { games: RecentGame[] }) {
  return (
    <nav className="card entries" aria-label={t("replays")}>
      <h2>{t("replays")}</h2>
      {games.map((game) => (
        <Entry
          key={game.replay}
          to={{ name: "replay", replay: game.replay, seat: game.seat }}
          name={dotted(markGame(game.game), describeGame(game))}
          about={dotted(
            game.players > 1 &&
              t("place-of", { place: ordinal(game.place), players: game.players }),
            formatFinish(game.time_ms),
          )}
        >
          {game.stars > 0 && <Stars count={game.stars} />}
        </Entry>
      ))}
    </nav>
  );
}

function Hosted({ races }: { races: HostedRace[] }) {
  const [all, setAll] = useState(false);
  return (
    <nav className="card entries" aria-label={t("hosted")}>
      <h2>{t("hosted")}</h2>
      {(all ? races : races.slice(0, RECENT_SHOWN)).map(({ replay, started_ms, players }) => (
        <Entry
          key={replay}
          to={{ name: "results", id: replay }}
          name={formatMoment(started_ms)}
          about={t("racer-count", { racers: players })}
        />
      ))}
      {!all && races.length > RECENT_SHOWN && (
        <button className="button quiet" onClick={() => setAll(true)}>
          {t("show-more")}
        </button>
      )}
    </nav>
  );
}
