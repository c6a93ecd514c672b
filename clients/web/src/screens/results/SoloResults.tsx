// How a challenge, a level or a ghost race came out, and what to play next.

import { useEffect } from "react";
import { exitOf, go, session } from "../../app/navigation";
import { useResource } from "../../app/resource";
import { challengeRoute, hashOf } from "../../app/route";
import { ownPlayer, type Room } from "../../net/room";
import type { Campaign } from "../../protocol/api";
import type { ClientMessage } from "../../protocol/client";
import type { Challenge, Outcome, ResultsMessage, Standing } from "../../protocol/server";
import { announce } from "../../ui/Announcer";
import { Entry } from "../../ui/Entry";
import { Rise } from "../../ui/Rise";
import { Screen } from "../../ui/Screen";
import { Share } from "../../ui/Share";
import { Stars } from "../../ui/Stars";
import { formatCount, formatTime, ordinal, plural } from "../../words/format";
import { boast } from "../../words/share";
import { HintButton } from "../challenge/HintButton";
import { retryWithHint } from "../challenge/useHelp";
import { Afterwards } from "./Afterwards";
import { Breakdown } from "./Breakdown";
import "./results.css";
import { Rewards } from "./Rewards";
import { Standings } from "./Standings";

const UNRANKED = {
  archive: "Past puzzles are not ranked.",
  gave_up: "You gave up ranking on this puzzle.",
  held: "That was faster than people pour, so it is held for review before it is ranked.",
};

export default function SoloResults({ room, results }: { room: Room; results: ResultsMessage }) {
  const { outcome, standings } = results;
  const mine = standings.find(({ seat }) => seat === room.seat);
  const challenge = room.kind === "challenge" ? room.challenge : null;
  const [verdict, detail] = judge(room, mine);
  useEffect(() => announce(`${verdict} ${detail}`), [verdict, detail]);

  const ghost = standings.find((standing) => standing !== mine);
  // The new replay holds the ghost's whole run too.
  let again: ClientMessage = { type: "start_ghost", replay: results.replay, seat: ghost?.seat };
  if (room.level) again = { type: "start_level", level: room.level };
  if (challenge) again = { type: "start_challenge", kind: challenge.kind, id: challenge.id };

  const title = challenge?.title ?? (room.level ? `Level ${room.level}` : "Ghost race");
  return (
    <Screen title={title} back="Back" to={exitOf(room)} className="results">
      <Rise className="headline">
        {mine?.finished && <Stars count={mine.stars} grand />}
        <h2>{verdict}</h2>
        <p className="muted">{detail}</p>
        <strong className="good">{praise(outcome)}</strong>
        {mine?.breakdown && <Breakdown score={mine.breakdown} />}
      </Rise>
      {outcome && <Rewards outcome={outcome} />}
      {ghost && (
        <div className="card">
          <Standings results={results} />
        </div>
      )}
      {challenge && <Onwards challenge={challenge} outcome={outcome} />}
      <div className="actions">
        {/* A friend could race the ghost of a challenge only by giving up their own rank. */}
        <Afterwards results={results} mine={room.challenge ? undefined : mine} />
      </div>
      <footer className="dock">
        <div className="actions">
          <button
            className={mine?.finished && !ghost ? "button" : "button primary"}
            onClick={() => session.request(again)}
          >
            {mine?.finished ? "Play again" : "Try again"}
          </button>
          {challenge && !mine?.finished && (
            <HintButton
              challenge={challenge}
              label="With a hint"
              onHint={() => retryWithHint(again)}
            />
          )}
          {challenge && typeof mine?.time_ms === "number" && (
            <Share
              label="Share"
              primary
              text={boast(challenge, { ...mine, time_ms: mine.time_ms }, outcome?.streak ?? 0)}
            />
          )}
          {room.level && mine?.finished && <NextLevel level={room.level + 1} />}
        </div>
      </footer>
    </Screen>
  );
}

/** The headline, and a sentence to go under it. */
function judge(room: Room, mine: Standing | undefined): [string, string] {
  if (typeof mine?.time_ms !== "number") {
    if (ownPlayer(room)?.out) return ["No moves left", "Undo gives none back, so plan ahead."];
    if (mine?.forfeited) return ["Unfinished", "You left before the end."];
    return ["Time's up", "Try again, with a new clock."];
  }
  const parTime = room.kind === "challenge" && room.challenge?.par_time_ms;
  const detail =
    `${formatTime(mine.time_ms, true)}${parTime ? ` (par ${formatTime(parTime)})` : ""}, ` +
    `with ${plural(mine.moves, "move")} (par ${room.puzzle?.par ?? "unknown"})`;
  if (room.kind !== "ghost") return ["Solved!", detail];
  return [mine.place === 1 ? "You beat the ghost!" : "The ghost won", detail];
}

function praise(outcome?: Outcome | null): string {
  const { new_best, rank, total } = outcome ?? {};
  const standing = rank && total && `You are ${ordinal(rank)} of ${formatCount(total)}`;
  return [new_best && "New best!", standing].filter(Boolean).join(" ");
}

function Onwards({ challenge, outcome }: { challenge: Challenge; outcome?: Outcome | null }) {
  return (
    <nav className="card entries" aria-label="This challenge">
      <Entry
        to={challengeRoute(challenge, "leaderboard")}
        icon="chart"
        name="Leaderboard"
        about={outcome?.unranked && UNRANKED[outcome.unranked]}
      />
      <Entry to={challengeRoute(challenge, "solution")} icon="bulb" name="See the solution" />
    </nav>
  );
}

function NextLevel({ level }: { level: number }) {
  const campaign = useResource<Campaign>("me/campaign").data;
  if (campaign && campaign.unlocked < level) {
    return (
      <a className="button primary" href={hashOf({ name: "campaign" })}>
        Earn stars to go on
      </a>
    );
  }
  return (
    <button
      className="button primary"
      onClick={() => go({ name: "level", level }, { replace: true })}
    >
      Next level
    </button>
  );
}
