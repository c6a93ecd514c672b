// Messages for friends. They tell how it went, and nothing of the board.

import { challengeRoute, linkTo } from "../app/route";
import type { BestRun, Challenge, Standing } from "../protocol/api";
import { formatPeriod, formatTime, plural } from "./format";

export function boast(challenge: Challenge, run: Omit<BestRun, "replay">, streak: number): string {
  const { kind, id, title, par } = challenge;
  const stars = "★".repeat(run.stars).padEnd(3, "☆");
  return [
    `Decant ${kind}, ${formatPeriod(id)}: ${title}`,
    `${stars} ${formatTime(run.time_ms, true)} · ${plural(run.moves, "move")} (par ${par})`,
    ...(kind === "daily" && streak > 1 ? [`${streak}-day streak`] : []),
    linkTo(challengeRoute(challenge)),
  ].join("\n");
}

export function dare(replay: string, { seat, time_ms, moves }: Standing): string {
  const run = `${formatTime(time_ms ?? 0, true)}, with ${plural(moves, "move")}`;
  return `Sorted in ${run}. Can you beat that?\n${linkTo({ name: "ghost", replay, seat })}`;
}
