// A challenge's start screen: what it asks and what it pays, but not its board.

import { useEffect } from "react";
import { begin, session } from "../../app/navigation";
import { challengeRoute, type Which } from "../../app/route";
import { grants } from "../../net/wish";
import type { ChallengeCard, Streak } from "../../protocol/api";
import { useField } from "../../store";
import { Entry } from "../../ui/Entry";
import { Facts } from "../../ui/Facts";
import { Icon } from "../../ui/Icon";
import { Loaded } from "../../ui/Loaded";
import { Name } from "../../ui/Name";
import { Screen } from "../../ui/Screen";
import { Share } from "../../ui/Share";
import { Stars } from "../../ui/Stars";
import { formatPeriod, formatTime, formatWait, ordinal, plural } from "../../words/format";
import { badgeName, DIFFICULTIES, isKeyOf, tierName } from "../../words/names";
import { boast } from "../../words/share";
import { useCard } from "./card";
import "./challenge.css";

/** The time left is shown to the minute. Reading it again also brings the next day's puzzle. */
const REFRESH_MS = 60_000;

export default function Challenge({ which }: { which: Which }) {
  const card = useCard(which);
  const { reload } = card;
  useEffect(() => {
    const timer = setInterval(() => document.hidden || reload(), REFRESH_MS);
    return () => clearInterval(timer);
  }, [reload]);
  const archived = which.kind === "daily" && card.data?.current === false;
  return (
    <Screen
      title={which.kind === "daily" ? "Daily challenge" : "Weekly challenge"}
      {...(archived && { back: "Archive", to: { name: "archive" } })}
      className="docked"
    >
      <Loaded of={card}>{(card) => <Card card={card} />}</Loaded>
    </Screen>
  );
}

function Card({ card }: { card: ChallengeCard }) {
  const { challenge, you, leader, rank, streak } = card;
  const { difficulty, kind } = challenge;
  const best = you?.best;
  return (
    <>
      <section className="headline">
        <p className="muted small">
          {formatPeriod(challenge.id)}
          {card.current && ` · ${formatWait(card.ends_in_ms)} left`}
        </p>
        <h2>{challenge.title}</h2>
        {isKeyOf(DIFFICULTIES, difficulty) && (
          <span className="difficulty" data-difficulty={difficulty}>
            {DIFFICULTIES[difficulty].name}
          </span>
        )}
        <p>{challenge.objective}</p>
      </section>

      <section className="card">
        <Facts
          facts={[
            ["Time limit", formatTime(challenge.limit_ms)],
            ["Par moves", challenge.par],
            ["Par time", formatTime(challenge.par_time_ms)],
            ["Your best", best ? formatTime(best.time_ms, true) : "Unsolved"],
            ["Your rank", rank && ordinal(rank)],
            ["Average", card.average_time_ms !== null && formatTime(card.average_time_ms)],
          ]}
        />
        {best ? (
          <div className="field">
            <Stars count={best.stars} />
            <Share label="Share" text={boast(challenge, best, streak?.days ?? 0)} />
          </div>
        ) : (
          <p className="muted small">{offer(card)}</p>
        )}
      </section>

      {kind === "daily" && card.current && streak && <StreakCard streak={streak} />}
      {card.tiers.length > 0 && <Tiers card={card} />}

      <nav className="card entries" aria-label="More">
        <Entry
          to={challengeRoute(challenge, "leaderboard")}
          icon="chart"
          name="Leaderboard"
          about={leader ? `${plural(card.solvers, "solver")}, led by` : "Nobody is on it yet"}
        >
          {leader && (
            <span className="leader">
              <Name name={leader.name} /> <small>{formatTime(leader.time_ms, true)}</small>
            </span>
          )}
        </Entry>
        {best && (
          <Entry to={{ name: "replay", replay: best.replay }} icon="play" name="Watch your best" />
        )}
        <Entry to={challengeRoute(challenge, "solution")} icon="bulb" name="See the solution" />
        {kind === "daily" && (
          <Entry to={{ name: "archive" }} icon="calendar" name="Archive" about="The last 7 days" />
        )}
      </nav>
      <Start card={card} />
    </>
  );
}

function offer({ you, xp, coins, current, playable }: ChallengeCard): string {
  if (!playable) return "It can no longer be played.";
  if (you?.gave_up_ranking) return "You gave up ranking, so a solve earns only a day of streak.";
  const prize = `A solve earns ${xp} XP and ${plural(coins, "coin")}`;
  return current ? `${prize}.` : `${prize}: half of what it did on the day, and no rank.`;
}

function Start({ card: { challenge, playable, you } }: { card: ChallengeCard }) {
  const room = useField(session, "room");
  const wish = { type: "start_challenge", kind: challenge.kind, id: challenge.id } as const;
  const running = room && grants(room, wish);
  if (!playable) return null;
  return (
    <footer className="dock">
      <p className="muted small">
        {running ? "Your clock is running." : "The clock starts when you see the board."}
      </p>
      <button className="button primary large" onClick={() => begin(wish)}>
        {running ? "Continue" : you?.best ? "Play again" : "Start"}
      </button>
    </footer>
  );
}

function StreakCard({ streak }: { streak: Streak }) {
  const { days, today, bonus_coins, next_milestone: next } = streak;
  return (
    <section className="card streak-card">
      <h2>
        <Icon name="flame" /> {days > 0 ? `${days}-day streak` : "Start a streak"}
      </h2>
      {next && <progress value={days} max={next.days} aria-label="Days to the next milestone" />}
      <p className="muted small">
        Solve {today ? "tomorrow's" : "today's"} for {bonus_coins} more coins.
        {next && ` Next milestone: ${next.days} days, for ${plural(next.coins, "coin")}`}
        {next && (next.badge ? ` and the ${badgeName(next.badge)} badge.` : ".")}
      </p>
    </section>
  );
}

function Tiers({ card: { tiers, you } }: { card: ChallengeCard }) {
  return (
    <section className="card">
      <h2>When the week ends</h2>
      <dl className="tiers">
        {tiers.map((tier) => (
          <div key={tier.last_rank}>
            <dt>{tierName(tier)}</dt>
            <dd>
              {plural(tier.coins, "coin")}
              {tier.badge && <small>{badgeName(tier.badge)}</small>}
            </dd>
          </div>
        ))}
      </dl>
      {you?.tier_coins && <p className="good">You were paid {plural(you.tier_coins, "coin")}.</p>}
    </section>
  );
}
