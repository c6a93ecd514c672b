// How a race came out: just after it, and at its lasting link.

import type { ResultsMessage, Standing } from "decant-client/protocol/server";
import { useEffect } from "react";
import { connection } from "../../app/client";
import { formatTime, ordinal } from "../../text/format";
import { tagNamesakes } from "../../text/namesakes";
import { describeWinners, resultsMessage } from "../../text/share";
import { t } from "../../text/translate";
import { announce } from "../../ui/Announcer";
import { Rise } from "../../ui/Rise";
import { Share } from "../../ui/Share";
import { Stars } from "../../ui/Stars";
import { useField } from "../../ui/useField";
import { Breakdown } from "./Breakdown";
import { EditLink, HistoryLink, ReplayLinks } from "./links";
import "./results.css";
import { Rewards } from "./Rewards";
import { type Entrant, isShared, Standings } from "./Standings";

interface Props {
  results: Pick<ResultsMessage, "replay" | "standings" | "outcome">;
  /** They say who is a bot, and in a live room, who wants a rematch. */
  players: Entrant[];
  par?: number | null;
  history?: string | null;
  /** For a heat, whose score doesn't count in its event and whose replay is still kept back. */
  brief?: boolean;
}

/** It fills a `Screen` of the class that `resultsLayout` gives. */
export function RaceOutcome({
  results: { replay, standings, outcome },
  players,
  par,
  history,
  brief,
}: Props) {
  const self = useField(connection, "player")?.id;
  const mine = standings.find(({ id }) => id === self);
  const shown = mine ?? standings.find(({ finished }) => finished);
  const [verdict, detail] = [judge(standings, mine), describeRun(shown, par)];
  useEffect(() => announce(`${verdict} ${detail}`), [verdict, detail]);
  return (
    <>
      <Rise className="headline">
        {shown?.finished && <Stars count={shown.stars} grand />}
        <h2>{verdict}</h2>
        <p className="muted">{detail}</p>
      </Rise>
      {!brief && mine?.breakdown && <Breakdown score={mine.breakdown} />}
      {outcome && <Rewards outcome={outcome} />}
      <Standings standings={standings} players={players} />
      {!brief && (
        <div className="actions">
          <ReplayLinks replay={replay} mine={mine} />
          <Share label={t("copy-as-text")} text={resultsMessage(replay, standings)} />
          {history && <HistoryLink id={history} />}
          <EditLink replay={replay} />
        </div>
      )}
    </>
  );
}

/** Any more than this, and a wide screen is given over to the table. */
const FEW = 8;

export function resultsLayout(rows: number, watching: boolean): string {
  return watching || rows > FEW ? "results projected" : "results";
}

function judge(standings: Standing[], mine: Standing | undefined): string {
  const winners = standings.filter(({ place, finished }) => place === 1 && finished);
  if (mine?.absent) return t("verdict-absent");
  if (mine && winners.includes(mine))
    return winners.length > 1 ? t("verdict-you-tied") : t("verdict-you-won");
  if (mine) {
    const place = ordinal(mine.place);
    return isShared(mine, standings)
      ? t("verdict-joint-place", { place })
      : t("verdict-place", { place });
  }
  return describeWinners(winners, tagNamesakes(standings));
}

function describeRun(run: Standing | undefined, par: number | null | undefined): string {
  if (typeof run?.time_ms !== "number") return t("unfinished-order");
  return t("race-solved-in", {
    time: formatTime(run.time_ms, true),
    moves: run.moves,
    par: par ?? "–",
  });
}
