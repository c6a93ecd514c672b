// A challenge's start screen: what it asks and what it pays, but not its board.

import { type ChallengeRef, satisfies } from "decant-client";
import type { ChallengeCard, Milestone, Streak } from "decant-client/protocol/api";
import { useEffect } from "react";
import { roomSession } from "../../app/client";
import { begin } from "../../app/navigation";
import { useRefresh, useRefreshOnNews } from "../../app/resource";
import { challengeRoute } from "../../app/route";
import { kits } from "../../games/kits";
import { LessonEntry } from "../../games/LessonEntry";
import { formatTime, ordinal, weekBefore } from "../../text/format";
import {
  describePeriod,
  DIFFICULTIES,
  isOneOf,
  nameBadge,
  nameChallenge,
  nameChallengeKind,
  nameDifficulty,
} from "../../text/names";
import { describeObjective } from "../../text/objective";
import { challengeMessage } from "../../text/share";
import { t } from "../../text/translate";
import { Entry } from "../../ui/Entry";
import { Facts } from "../../ui/Facts";
import { Icon } from "../../ui/Icon";
import { Loaded } from "../../ui/Loaded";
import { Name } from "../../ui/Name";
import { Screen } from "../../ui/Screen";
import { Share } from "../../ui/Share";
import { Stars } from "../../ui/Stars";
import { useField } from "../../ui/useField";
import { refOf, useCard } from "./card";
import "./challenge.css";
import { Tiers } from "./Tiers";

/** The time left is shown to the minute. Reading it again also brings the next day's puzzle. */
const REFRESH_MS = 60_000;

export default function Challenge({ which }: { which: ChallengeRef }) {
  const card = useCard(which);
  useRefresh(card.reload, REFRESH_MS);
  useRefreshOnNews(card.reload);
  // Start sets the clock going, so the game must be here by then.
  useEffect(() => kits.prepare(which.game), [which.game]);
  const archived = which.kind === "daily" && card.data?.current === false;
  return (
    <Screen
      title={nameChallengeKind(which.kind)}
      {...(archived && { back: t("archive"), to: { name: "archive", game: which.game } })}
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
  // `rank` is on the Fastest board, which need not be the one that pays.
  const pays = card.tiers.length > 0;
  return (
    <>
      <section className="headline">
        <p className="muted small">{describePeriod(card)}</p>
        <h2>{nameChallenge(challenge)}</h2>
        {isOneOf(DIFFICULTIES, difficulty) && (
          <span className="difficulty" data-difficulty={difficulty}>
            {nameDifficulty(difficulty).name}
          </span>
        )}
        <p>{describeObjective(challenge)}</p>
      </section>
      <LessonEntry game={challenge.game} />

      <section className="card">
        <Facts
          facts={[
            [t("time-limit"), formatTime(challenge.limit_ms)],
            [t("par-moves"), challenge.par],
            [t("par-time"), formatTime(challenge.par_time_ms)],
            [t("your-best"), best ? formatTime(best.time_ms, true) : t("unsolved")],
            [t("your-rank"), !pays && rank && ordinal(rank)],
            [t("average"), card.average_time_ms !== null && formatTime(card.average_time_ms)],
          ]}
        />
        {best ? (
          <div className="field">
            <Stars count={best.stars} />
            <Share label={t("share")} text={challengeMessage(challenge, best, streak?.days ?? 0)} />
          </div>
        ) : (
          <p className="muted small">{offer(card)}</p>
        )}
      </section>

      {kind === "daily" && card.current && streak && (
        <StreakCard streak={streak} gaveUp={you?.gave_up_ranking ?? false} />
      )}
      {pays && <Tiers card={card} />}

      <nav className="card entries" aria-label={t("more")}>
        <Entry
          to={challengeRoute(challenge, "leaderboard")}
          icon="chart"
          name={t("leaderboard")}
          about={leader ? t("solvers-led-by", { solvers: card.solvers }) : t("no-solvers")}
        >
          {leader && (
            <span className="leader">
              <Name name={leader.name} /> <small>{formatTime(leader.time_ms, true)}</small>
            </span>
          )}
        </Entry>
        {best && (
          <Entry to={{ name: "replay", replay: best.replay }} icon="play" name={t("watch-best")} />
        )}
        <Entry to={challengeRoute(challenge, "solution")} icon="bulb" name={t("see-solution")} />
        {kind === "daily" && (
          <Entry
            to={{ name: "archive", game: challenge.game }}
            icon="calendar"
            name={t("archive")}
            about={t("archive-span")}
          />
        )}
        {kind === "weekly" && <OtherWeek card={card} />}
      </nav>
      <Start card={card} />
    </>
  );
}

function OtherWeek({ card: { challenge, current } }: { card: ChallengeCard }) {
  const which = {
    kind: "weekly",
    id: current ? weekBefore(challenge.id) : "current",
    game: challenge.game,
  } as const;
  // The server has no last week if it wasn't running then.
  if (!useCard(which).data) return null;
  return (
    <Entry
      to={challengeRoute(which)}
      icon="calendar"
      name={current ? t("last-week") : t("this-week")}
      about={current && t("last-week-about")}
    />
  );
}

function offer({ you, xp, coins, current, playable }: ChallengeCard): string {
  if (!playable) return t("offer-closed");
  if (you?.gave_up_ranking) return t("offer-gave-up");
  return current ? t("offer", { xp, coins }) : t("offer-archive", { xp, coins });
}

function Start({ card: { challenge, playable, you } }: { card: ChallengeCard }) {
  const room = useField(roomSession, "room");
  const request = { type: "start_challenge", ...refOf(challenge) } as const;
  const running = room !== null && satisfies(room, request);
  if (!playable && !running) return null;
  return (
    <footer className="dock">
      <p className="muted small">{running ? t("clock-running") : t("clock-starts")}</p>
      <button className="button primary large" onClick={() => begin(request)}>
        {running ? t("continue") : you?.best ? t("play-again") : t("start")}
      </button>
    </footer>
  );
}

function StreakCard({ streak, gaveUp }: { streak: Streak; gaveUp: boolean }) {
  const { days, today, bonus_coins: coins, next_milestone: next } = streak;
  const unpaid = gaveUp && !today;
  return (
    <section className="card streak-card">
      <h2>
        <Icon name="flame" /> {days > 0 ? t("streak-days", { days }) : t("streak-start")}
      </h2>
      {next && <progress value={days} max={next.days} aria-label={t("streak-progress")} />}
      <p className="muted small">
        {unpaid
          ? t("streak-unpaid")
          : t("streak-offer", { day: today ? "tomorrow" : "today", coins })}{" "}
        {next && !unpaid && describeMilestone(next)}
      </p>
    </section>
  );
}

function describeMilestone({ days, coins, badge }: Milestone): string {
  return badge
    ? t("milestone-badge", { days, coins, badge: nameBadge(badge).name })
    : t("milestone", { days, coins });
}
