// Events in words.

import type { EventHeading, EventStanding, EventView } from "decant-client/protocol/api";
import type { EventStage } from "decant-client/protocol/server";
import { eventRoute } from "../app/route";
import { shareLink } from "../app/share-link";
import { dotted, formatMoment, formatTime, formatWait, ordinal } from "./format";
import { markGame } from "./names";
import { tagged, tagNamesakes } from "./namesakes";
import { t } from "./translate";

const [MINUTE_MS, HOUR_MS] = [60_000, 3_600_000];

/** A length that someone chose: 30 seconds, or 3 minutes. */
export function formatSpan(ms: number): string {
  return ms > 0 && ms % MINUTE_MS === 0
    ? t("span-minutes", { minutes: ms / MINUTE_MS })
    : t("span-seconds", { seconds: Math.round(ms / 1000) });
}

/** What is left of a wait. It shows seconds only in its last hour. */
export function formatLeft(ms: number): string {
  return ms > HOUR_MS ? formatWait(ms) : formatTime(Math.ceil(ms / 1000) * 1000);
}

export function nameStage(stage: EventStage): string {
  switch (stage.format) {
    case "series":
      return t("stage-series", { races: stage.races });
    case "arena":
      return t("stage-arena", { span: formatSpan(stage.duration_ms) });
    case "knockout": {
      const races = stage.best_of;
      const name = t("stage-knockout", { top: stage.top ?? 0 });
      return dotted(name, races > 1 && t("best-of", { races }));
    }
  }
}

export function describeStage({ format, limit_ms }: EventStage): string {
  const limit = limit_ms ? t("stage-limit", { span: formatSpan(limit_ms) }) : "";
  return `${t("format-about", { format })} ${limit}`;
}

export function nameRound(stages: EventStage[], index: number, round: number): string {
  const stage = stages[index];
  const races = stage?.format === "series" ? stage.races : 0;
  const name = t("round-name", { format: stage?.format ?? "", round: round + 1, races });
  const alike = stages.filter(({ format }) => format === stage?.format).length > 1;
  return dotted(alike && t("stage-number", { number: index + 1 }), markGame(stage?.game), name);
}

/** A knock-out's round, by how many pairs it has. */
export function nameBracketRound(pairs: number): string {
  return t("bracket-round", { racers: 2 * pairs });
}

export function describeHeading(event: EventHeading): string {
  const { phase, cancelled, starts_at_ms: start, weekly } = event;
  return dotted(
    t("event-phase", { phase: cancelled ? "cancelled" : phase }),
    typeof start === "number" && formatMoment(start),
    weekly && t("event-weekly"),
  );
}

/** How far someone got in the last knock-out, if they were in it. */
export function describeReached({ reached }: EventStanding, view: EventView | null): string | null {
  const first = view?.brackets.at(-1)?.rounds[0]?.length;
  if (reached === 0) return null;
  if (!first) return t("reached-round", { round: reached });
  const pairs = first / 2 ** (reached - 1);
  return pairs < 1 ? t("reached-winner") : nameBracketRound(pairs);
}

/** The keys that break a tie on points, in their order. */
export function describeKeys({ races, total_ms, entry }: EventStanding): string {
  return dotted(
    t("race-count", { races }),
    t("key-time", { time: formatTime(total_ms, true) }),
    t("key-entry", { place: ordinal(entry) }),
  );
}

/** A knock-out alone gives none. */
export function hasPoints(stages: EventStage[]): boolean {
  return stages.some(({ format }) => format !== "knockout");
}

/** Each row begins with a number, so that a spreadsheet never takes a name for a formula. */
export function eventMessage(view: EventView): string {
  const tags = tagNamesakes(view.standings);
  const rows = view.standings.map((row) =>
    t("share-event-row", {
      rank: String(row.rank),
      name: tagged(row, tags),
      keys: dotted(
        describeReached(row, view),
        hasPoints(view.stages) && t("points", { points: row.points }),
        formatTime(row.total_ms, true),
      ),
    }),
  );
  const link = shareLink(eventRoute(view.id), { event: view.id });
  return [t("share-event", { name: view.name }), ...rows, link].join("\n");
}
