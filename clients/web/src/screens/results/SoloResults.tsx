// How a game played alone came out, and what to play next.

import { ownPlayer, type Room } from "decant-client";
import type { Campaign } from "decant-client/protocol/api";
import type { ClientMessage } from "decant-client/protocol/client";
import type { Challenge, Outcome, ResultsMessage, Standing } from "decant-client/protocol/server";
import { lazy, Suspense, useEffect } from "react";
import { api, roomSession } from "../../app/client";
import { exitOf, go, libraryPuzzleOf } from "../../app/navigation";
import { useRefresh, useResource } from "../../app/resource";
import { challengeRoute, hashOf } from "../../app/route";
import { dotted, formatTime, ordinal } from "../../text/format";
import { withText } from "../../text/load";
import { nameGame } from "../../text/names";
import { challengeMessage } from "../../text/share";
import { t } from "../../text/translate";
import { announce } from "../../ui/Announcer";
import { Entry } from "../../ui/Entry";
import { Rise } from "../../ui/Rise";
import { Screen } from "../../ui/Screen";
import { Share } from "../../ui/Share";
import { Stars } from "../../ui/Stars";
import { isOpen, titleOf } from "../campaign/levels";
import { refOf } from "../challenge/card";
import { HintButton } from "../challenge/HintButton";
import { retryWithHint } from "../challenge/useHelp";
import { Breakdown } from "./Breakdown";
import { EditLink, ReplayLinks } from "./links";
import "./results.css";
import { Rewards } from "./Rewards";
import { isShared, Standings } from "./Standings";

const RunOutcome = lazy(() => withText(import("../library/RunOutcome")));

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
  const published = libraryPuzzleOf(room);
  if (published) again = { type: "start_puzzle", id: published };
  if (challenge) again = { type: "start_challenge", ...refOf(challenge) };

  const card = useResource(api.challenge, challenge ? [challenge] : null);
  useRefresh(card.reload, REFRESH_MS);
  const closed = card.data?.playable === false;
  const campaign = useResource(api.campaign, room.level ? [] : null).data;
  const title = dotted(nameGame(room), campaign && titleOf(campaign, room.level ?? 0));
  return (
    <Screen title={title} back={t("back")} to={exitOf(room)} className="results">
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
      <Suspense>{published && <RunOutcome id={published} outcome={outcome} />}</Suspense>
      <div className="actions">
        {/* A friend could race the ghost of a ranked puzzle only by giving up their own rank. */}
        <ReplayLinks
          replay={results.replay}
          mine={(room.challenge ?? published) ? undefined : mine}
        />
        {!published && <EditLink replay={results.replay} />}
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
          {room.level && mine?.finished && <NextLevel level={room.level + 1} campaign={campaign} />}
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
    challenge &&
    rank &&
    total &&
    t("rank-of", { kind: challenge.kind, place: ordinal(rank), total });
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

function NextLevel({ level, campaign }: { level: number; campaign: Campaign | null }) {
  const beyond = level > (campaign?.own_levels?.length ?? Infinity);
  if (campaign && (beyond || !isOpen(campaign, level))) {
    return (
      <a className="button primary" href={hashOf({ name: "campaign" })}>
        {beyond ? t("last-level-done") : t("earn-to-go-on")}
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
