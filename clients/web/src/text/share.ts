// Messages for friends. They tell how it went, and nothing of the board.

import type { BestRun, History } from "decant-client/protocol/api";
import type { Challenge, Standing } from "decant-client/protocol/server";
import { challengeRoute, linkTo } from "../app/route";
import { shareLink } from "../app/share-link";
import { dotted, formatList, formatPeriod, formatTime } from "./format";
import { markGame, nameChallenge } from "./names";
import { tagged, tagNamesakes } from "./namesakes";
import { t } from "./translate";

export function challengeMessage(
  challenge: Challenge,
  run: Omit<BestRun, "replay">,
  streak: number,
): string {
  const { kind, id, par } = challenge;
  const stars = "★".repeat(run.stars).padEnd(3, "☆");
  return [
    t("share-challenge", {
      kind,
      period: formatPeriod(id),
      title: dotted(markGame(challenge.game), nameChallenge(challenge)),
    }),
    t("share-run", { stars, time: formatTime(run.time_ms, true), moves: run.moves, par }),
    ...(kind === "daily" && streak > 1 ? [t("streak-days", { days: streak })] : []),
    shareLink(challengeRoute(challenge), { invite: "challenge" }),
  ].join("\n");
}

export function dareMessage(replay: string, { seat, time_ms, moves }: Standing): string {
  const dare = t("share-dare", { time: formatTime(time_ms ?? 0, true), moves });
  return `${dare}\n${shareLink({ name: "ghost", replay, seat }, { invite: "ghost" })}`;
}

/** Why a racer has no time. */
export function describeUnfinished({ absent, forfeited }: Standing): string {
  if (absent) return t("standing-absent");
  return forfeited ? t("racer-left") : t("unfinished");
}

// Each line begins with a number, so that a spreadsheet never takes a name for a formula.

export function resultsMessage(replay: string, standings: Standing[]): string {
  const tags = tagNamesakes(standings);
  const lines = standings.map((standing) => {
    const { place, time_ms, moves } = standing;
    const name = tagged(standing, tags);
    return time_ms === null
      ? t("share-unfinished", { place, name, why: describeUnfinished(standing) })
      : t("share-finished", { place, name, time: formatTime(time_ms, true), moves });
  });
  return [t("share-results"), ...lines, linkTo({ name: "results", id: replay })].join("\n");
}

export function scoresMessage(id: string, { races, scores }: History): string {
  const tags = tagNamesakes(scores.map(({ player }) => player));
  const lines = scores.map(({ rank, player, points }) =>
    t("share-score", { rank, name: tagged(player, tags), points }),
  );
  const title = t("share-scores", { races: races.length });
  return [title, ...lines, linkTo({ name: "history", id })].join("\n");
}

export function describeWinners(
  winners: { id: string; name: string }[],
  tags: Map<string, string>,
): string {
  const names = formatList(winners.map((winner) => tagged(winner, tags)));
  return t("verdict-winners", { count: winners.length, names });
}
