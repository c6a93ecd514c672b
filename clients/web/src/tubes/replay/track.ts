// A run as a row of boards, one for each thing that its player did.

import type { Pour, Puzzle, Replay, ReplayEvent } from "decant-client/protocol/api";
import { act, type Game, newGame } from "decant-client/tubes";
import { tagged, tagNamesakes } from "../../text/namesakes";
import { t } from "../../text/translate";

export interface Step {
  /** On the race's clock. Later than the step before, even where the clock couldn't tell. */
  at: number;
  game: Game;
  /** What was done, in words. */
  text: string;
  /** Its index in the replay's events. */
  event?: number;
}

export interface Track {
  name: string;
  /** False for a solution, which nobody played. */
  timed: boolean;
  /** The deal comes first. */
  steps: [Step, ...Step[]];
}

/** The pace of pours that have no time of their own. */
const PACE_MS = 900;

type WithoutTime<Event> = Event extends unknown ? Omit<Event, "at_ms" | "seat"> : never;
export type ReplayAction = WithoutTime<ReplayEvent>;

export function describeMove([from, to]: Pour): string {
  return t("replay-move", { from: from + 1, to: to + 1 });
}

/** The puzzle that a seat's run ended on, which its ghost plays. */
export function lastPuzzle({ events, puzzle }: Replay, seat: number): Puzzle {
  const shuffle = events.findLast((event) => event.seat === seat && event.type === "shuffle");
  return shuffle?.type === "shuffle" ? shuffle.puzzle : puzzle;
}

export function seatTrack(replay: Replay, seat: number): Track {
  const actions = replay.events.flatMap((action, event) =>
    action.seat === seat ? { action, event, at: action.at_ms } : [],
  );
  const player = replay.players[seat];
  return {
    name: player ? tagged(player, tagNamesakes(replay.players)) : "",
    timed: true,
    steps: play(replay.puzzle, actions),
  };
}

export function optimalTrack(puzzle: Puzzle, pours: Pour[]): Track {
  const actions = pours.map(([from, to], index) => ({
    action: { type: "pour", from, to } as const,
    at: (index + 1) * PACE_MS,
  }));
  return { name: t("replay-optimal"), timed: false, steps: play(puzzle, actions) };
}

/** A solution that keeps step with a run, pour for pour. A run keeps its own times. */
export function alongside(track: Track, run: Track | null): Track {
  if (track.timed || !run?.timed) return track;
  const [deal, ...rest] = track.steps;
  const pours = run.steps.filter(
    (step, i) => step.game.pours > (run.steps[i - 1]?.game.pours ?? 0),
  );
  const end = run.steps.at(-1)?.at ?? 0;
  const at = (index: number) => pours[index]?.at ?? end + (index - pours.length + 1) * PACE_MS;
  return { ...track, steps: [deal, ...rest.map((step, index) => ({ ...step, at: at(index) }))] };
}

export function stepAt({ steps }: Track, time: number): Step {
  return steps.findLast(({ at }) => at <= time) ?? steps[0];
}

function play(
  puzzle: Puzzle,
  actions: { action: ReplayAction; at: number; event?: number }[],
): Track["steps"] {
  let whole = puzzle;
  let last: Step = { at: 0, game: uncover(deal(puzzle), whole), text: t("replay-deal") };
  const steps: Track["steps"] = [last];
  for (const { action, at, event } of actions) {
    if (action.type === "shuffle") whole = action.puzzle;
    const [game, text] = apply(last.game, action);
    last = { at: Math.max(at, last.at + 1), game: uncover(game, whole), text, event };
    steps.push(last);
  }
  return steps;
}

function apply(game: Game, action: ReplayAction): [Game, string] {
  const after = (next: ReturnType<typeof act>): Game => (typeof next === "string" ? game : next);
  switch (action.type) {
    case "pour": {
      const pour: Pour = [action.from, action.to];
      return [after(act(game, { pour })), t("replay-poured", { move: describeMove(pour) })];
    }
    case "undo":
      return [after(act(game, "undo")), t("replay-undo")];
    case "restart":
      return [after(act(game, "restart")), t("replay-restart")];
    case "extra_tube":
      return [widen(game, game.tubes.length + 1), t("replay-extra-tube")];
    case "shuffle":
      return [
        { ...widen(deal(action.puzzle), game.tubes.length), pours: game.pours },
        t("replay-shuffle"),
      ];
    case "hint":
      return [game, t("replay-hint")];
    default:
      return [game, t("racer-left")];
  }
}

/** A replay knows every colour. Its player didn't, and a pour moves only what they could see. */
function deal(puzzle: Puzzle): Game {
  const covered = puzzle.tubes.map((tube) => tube.map(() => null));
  return { ...newGame(puzzle), tubes: puzzle.rules?.hidden ? covered : puzzle.tubes };
}

/** Shows each unit that is on top. One that is still hidden lies where it was dealt. */
function uncover(game: Game, whole: Puzzle): Game {
  if (!whole.rules?.hidden) return game;
  const tubes = game.tubes.map((tube, index) =>
    tube.at(-1) === null ? tube.with(-1, whole.tubes[index]?.[tube.length - 1] ?? null) : tube,
  );
  return { ...game, tubes };
}

function widen(game: Game, count: number): Game {
  const more = Array.from({ length: count - game.tubes.length }, () => []);
  const puzzle = { ...game.puzzle, tubes: [...game.puzzle.tubes, ...more] };
  return { ...game, puzzle, tubes: [...game.tubes, ...more] };
}
