// How a challenge, a level or a ghost race came out, and what to play next.

import { ownPlayer, type Room } from "decant-client";
import type { ClientMessage } from "decant-client/protocol/client";
import type { Challenge, Outcome, ResultsMessage, Standing } from "decant-client/protocol/server";
import { useEffect } from "react";
import { api, roomSession } from "../../app/client";
import { exitOf, go } from "../../app/navigation";
import { useRefresh, useResource } from "../../app/resource";
import { challengeRoute, hashOf } from "../../app/route";
import { formatTime, ordinal } from "../../text/format";
import { nameGame } from "../../text/names";
import { challengeMessage } from "../../text/share";
import { t } from "../../text/translate";
import { announce } from "../../ui/Announcer";
import { Entry } from "../../ui/Entry";
import { Rise } from "../../ui/Rise";
import { Screen } from "../../ui/Screen";
import { Share } from "../../ui/Share";
import { Stars } from "../../ui/Stars";
import { refOf } from "../challenge/card";
import { HintButton } from "../challenge/HintButton";
import { retryWithHint } from "../challenge/useHelp";
import { Breakdown } from "./Breakdown";
import { ReplayLinks } from "./links";
import "./results.css";
import { Rewards } from "./Rewards";
import { isShared, Standings } from "./Standings";

/** The challenge's day may end while its results are on show. */
const REFRESH_MS = 10_000;

export default function SoloResults({ room, results }: { room: Room; results: ResultsMessage }) {
  const { outcome, standings } = results;
  const mine = standings.find(({ seat }) => seat === room.seat);
  const challenge = room.kind === "challenge" ? room.challenge : null;
  const [verdict, detail] = judge(room, standings, mine);
  useEffect(() => announce(`${verdict} ${detail}`), [verdict, detail]);

  const ghost = standings.find((standing) => standing !== mine);
  // The new replay holds the ghost's whole run too.
  let again: ClientMessage = { type: "start_ghost", replay: results.replay, seat: ghost?.seat };
  if (room.level) again = { type: "start_level", level: room.level };
  if (challenge) again = { type: "start_challenge", ...refOf(challenge) };

  const card = useResource(api.challenge, challenge ? [challenge] : null);
  useRefresh(card.reload, REFRESH_MS);
  const closed = card.data?.playable === false;
  return (
    <Screen title={nameGame(room)} back={t("back")} to={exitOf(room)} className="results">
      <Rise className="headline">
        {mine?.finished && <Stars count={mine.stars} grand />}
        <h2>{verdict}</h2>
        <p className="muted">{detail}</p>
        <strong className="good">{praise(outcome, challenge)}</strong>
        {mine?.breakdown && <Breakdown score={mine.breakdown} />}
      </Rise>
      {outcome && <Rewards outcome={outcome} />}
      {ghost && <Standings standings={standings} />}
      {challenge && <Onwards challenge={challenge} outcome={outcome} />}
      <div className="actions">
        {/* A friend could race the ghost of a challenge only by giving up their own rank. */}
        <ReplayLinks replay={results.replay} mine={room.challenge ? undefined : mine} />
      </div>
      <footer className="dock">
        {card.data?.current === false && !closed && (
          <p className="muted small">{t("again-archive")}</p>
        )}
        <div className="actions">
          {!closed && (
            <button
              className={mine?.finished && !ghost ? "button" : "button primary"}
              onClick={() => roomSession.request(again)}
            >
              {mine?.finished ? t("play-again") : t("try-again")}
            </button>
          )}
          {challenge && !closed && !mine?.finished && (
            <HintButton
              challenge={challenge}
              label={t("with-hint")}
              startsAttempt
              onHint={() => retryWithHint(again)}
            />
          )}
          {challenge && typeof mine?.time_ms === "number" && (
            <Share
              label={t("share")}
              primary
              text={challengeMessage(
                challenge,
                { ...mine, time_ms: mine.time_ms },
                outcome?.streak ?? 0,
              )}
            />
          )}
          {room.level && mine?.finished && <NextLevel level={room.level + 1} />}
        </div>
      </footer>
    </Screen>
  );
}

/** The headline, and a sentence to go under it. */
function judge(room: Room, standings: Standing[], mine: Standing | undefined): [string, string] {
  if (typeof mine?.time_ms !== "number") {
    if (ownPlayer(room)?.out) return [t("out-of-moves"), t("out-of-moves-advice")];
    if (mine?.forfeited) return [t("unfinished"), t("left-early")];
    return [t("time-up"), t("time-up-advice")];
  }
  const [time, moves, par] = [formatTime(mine.time_ms, true), mine.moves, room.puzzle?.par ?? "–"];
  const parMs = room.kind === "challenge" && room.challenge?.par_time_ms;
  const detail = parMs
    ? t("solved-against-clock", { time, parTime: formatTime(parMs), moves, par })
    : t("solved-in", { time, moves, par });
  if (room.kind !== "ghost") return [t("verdict-solved"), detail];
  const winner = isShared(mine, standings) ? "neither" : mine.place === 1 ? "you" : "ghost";
  return [t("verdict-ghost", { winner }), detail];
}

function praise(
  outcome: Outcome | null | undefined,
  challenge: Challenge | null | undefined,
): string {
  const { new_best, rank, total } = outcome ?? {};
  // A weekly may pay by another board, so this one is named.
  const standing =
    rank &&
    total &&
    t("rank-of", { kind: challenge?.kind ?? "daily", place: ordinal(rank), total });
  return [new_best && t("new-best"), standing].filter(Boolean).join(" ");
}

function Onwards({ challenge, outcome }: { challenge: Challenge; outcome?: Outcome | null }) {
  return (
    <nav className="card entries" aria-label={t("this-challenge")}>
      <Entry
        to={challengeRoute(challenge, "leaderboard")}
        icon="chart"
        name={t("leaderboard")}
        about={outcome?.unranked && t("unranked", { why: outcome.unranked })}
      />
      <Entry to={challengeRoute(challenge, "solution")} icon="bulb" name={t("see-solution")} />
    </nav>
  );
}

function NextLevel({ level }: { level: number }) {
  const campaign = useResource(api.campaign, []).data;
  if (campaign && campaign.unlocked < level) {
    return (
      <a className="button primary" href={hashOf({ name: "campaign" })}>
        {t("earn-to-go-on")}
      </a>
    );
  }
  return (
    <button
      className="button primary"
      onClick={() => go({ name: "level", level }, { replace: true })}
    >
      {t("next-level")}
    </button>
  );
}
