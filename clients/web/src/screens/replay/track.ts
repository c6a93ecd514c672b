// A run as a row of boards, one for each thing that its player did.

import { act, type Game, newGame } from "../../engine/game";
import type { Pour, Puzzle, Replay, ReplayEvent1 as Deed } from "../../protocol/api";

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

export function describeMove([from, to]: Pour): string {
  return `tube ${from + 1} into tube ${to + 1}`;
}

export function seatTrack(replay: Replay, seat: number): Track {
  const deeds = replay.events.flatMap((deed, event) =>
    deed.seat === seat ? { deed, event, at: deed.at_ms } : [],
  );
  return { name: replay.players[seat]?.name ?? "", timed: true, steps: play(replay.puzzle, deeds) };
}

export function optimalTrack(puzzle: Puzzle, pours: Pour[]): Track {
  const deeds = pours.map(([from, to], index) => ({
    deed: { type: "pour", from, to } as const,
    at: (index + 1) * PACE_MS,
  }));
  return { name: "Optimal", timed: false, steps: play(puzzle, deeds) };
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

function play(puzzle: Puzzle, deeds: { deed: Deed; at: number; event?: number }[]): Track["steps"] {
  let whole = puzzle;
  let last: Step = { at: 0, game: uncover(deal(puzzle), whole), text: "The deal" };
  const steps: Track["steps"] = [last];
  for (const { deed, at, event } of deeds) {
    if (deed.type === "shuffle") whole = deed.puzzle;
    const [game, text] = apply(last.game, deed);
    last = { at: Math.max(at, last.at + 1), game: uncover(game, whole), text, event };
    steps.push(last);
  }
  return steps;
}

function apply(game: Game, deed: Deed): [Game, string] {
  const after = (next: ReturnType<typeof act>): Game => (typeof next === "string" ? game : next);
  switch (deed.type) {
    case "pour": {
      const pour: Pour = [deed.from, deed.to];
      return [after(act(game, { pour })), `Poured ${describeMove(pour)}`];
    }
    case "undo":
      return [after(act(game, "undo")), "Took back a pour"];
    case "restart":
      return [after(act(game, "restart")), "Restarted"];
    case "extra_tube":
      return [widen(game, game.tubes.length + 1), "Added a tube"];
    case "shuffle":
      return [{ ...widen(deal(deed.puzzle), game.tubes.length), pours: game.pours }, "Shuffled"];
    case "hint":
      return [game, "Took a hint"];
    default:
      return [game, "Left"];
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
