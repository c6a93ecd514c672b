// Who the player is, and all that they have done.

import { session } from "../../app/navigation";
import { useProfile } from "../../app/resource";
import type { Badge, Profile as Own, Rating, RecentGame } from "../../protocol/api";
import { useField } from "../../store";
import { Entry } from "../../ui/Entry";
import { Facts } from "../../ui/Facts";
import { Icon } from "../../ui/Icon";
import { Loaded } from "../../ui/Loaded";
import { Screen } from "../../ui/Screen";
import { Stars } from "../../ui/Stars";
import { describeGame } from "../../words/describe";
import { formatCount, formatTime, formatWait, ordinal, plural } from "../../words/format";
import { BADGES } from "../../words/names";
import { Bars, Line } from "./charts";
import "./profile.css";
import { Rename } from "./Rename";

const RECENT_SHOWN = 10;

export default function Profile() {
  const profile = useProfile();
  return (
    <Screen title="Profile" className="profile">
      <Loaded of={profile}>
        {(own) => (
          <div className="columns">
            <div className="stack">
              <Identity own={own} />
              <nav className="card entries" aria-label="Yours">
                <Entry to={{ name: "looks" }} icon="brush" name="Looks and sounds" />
                <Entry to={{ name: "friends" }} icon="people" name="Friends" />
                <Entry
                  to={{ name: "account" }}
                  icon="key"
                  name="Your data"
                  about="Move to another device, export or delete"
                />
                <Entry to={{ name: "settings" }} icon="settings" name="Settings" />
              </nav>
              <Badges earned={own.badges} />
            </div>
            <div className="stack">
              <RatingCard rating={own.rating} />
              <Statistics own={own} />
              {own.recent.length > 0 && <Recent games={own.recent.slice(0, RECENT_SHOWN)} />}
            </div>
          </div>
        )}
      </Loaded>
    </Screen>
  );
}

function Identity({ own }: { own: Own }) {
  const { name } = useField(session, "player") ?? own.player;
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
          ["Points", formatCount(own.points)],
          ["XP", formatCount(own.xp)],
          ["Coins", formatCount(own.coins)],
          ["Stars", formatCount(own.stars)],
          [`Levels, in world\u00a0${own.world}`, formatCount(own.levels)],
          [bonus > 0 ? `Streak · +${bonus}% points` : "Streak", plural(days, "day")],
        ]}
      />
    </section>
  );
}

function RatingCard({ rating: { value, provisional, races, history } }: { rating: Rating }) {
  return (
    <section className="card">
      <h2>
        Rating {races > 0 && value}
        <small>
          {races === 0
            ? "Finish a matched race with no bots in it to get one."
            : `${provisional ? "Provisional, after" : "After"} ${plural(races, "rated race")}`}
        </small>
      </h2>
      {history.length > 1 && <Line label="Rating after each race" values={history} />}
      <a className="button" href="#/ratings">
        See the ratings
      </a>
    </section>
  );
}

function Statistics({ own: { statistics, average_moves, streak, recent } }: { own: Own }) {
  const { games, solved, races, wins, best_combo, time_played_ms } = statistics;
  return (
    <section className="card">
      <h2>Statistics</h2>
      {games === 0 ? (
        <p className="muted small">Play a game, and your figures will appear here.</p>
      ) : (
        <Facts
          facts={[
            ["Solved", `${solved}/${games}`],
            ["Races won", `${wins}/${races}`],
            ["Average moves", average_moves?.toFixed(1) ?? "–"],
            ["Best combo", best_combo],
            ["Longest streak", streak.longest],
            ["Time played", formatWait(time_played_ms)],
          ]}
        />
      )}
      {recent.length > 1 && (
        <Bars label="Score in each game" values={recent.map(({ score }) => score).reverse()} />
      )}
    </section>
  );
}

function Badges({ earned }: { earned: Badge[] }) {
  return (
    <section className="card">
      <h2>Badges</h2>
      <ul className="badges">
        {(Object.keys(BADGES) as Badge[]).map((badge) => {
          const has = earned.includes(badge);
          return (
            <li key={badge} data-earned={has}>
              <Icon name={has ? "trophy" : "lock"} className="entry-icon" />
              <span>
                {BADGES[badge].name} <span className="unseen">{has ? "earned" : "to earn"}</span>
                <small>{BADGES[badge].about}</small>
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
    <nav className="card entries" aria-label="Replays">
      <h2>Replays</h2>
      {games.map((game) => (
        <Entry
          key={game.replay}
          to={{ name: "replay", replay: game.replay, seat: game.seat }}
          name={describeGame(game)}
          about={
            (game.players > 1 ? `${ordinal(game.place)} of ${game.players} · ` : "") +
            (game.time_ms === null ? "Unfinished" : formatTime(game.time_ms, true))
          }
        >
          {game.stars > 0 && <Stars count={game.stars} />}
        </Entry>
      ))}
    </nav>
  );
}
