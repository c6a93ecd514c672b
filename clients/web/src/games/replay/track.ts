// A run as a row of boards, one for each thing that its player did.

import type { Puzzle, Replay } from "decant-client/protocol/api";
import { tagged, tagNamesakes } from "../../text/namesakes";
import { t } from "../../text/translate";
import type { LineMove, LocalKit, ReplayAction } from "../kit";

export interface Step {
  /** On the race's clock. Later than the step before, even where the clock couldn't tell. */
  at: number;
  game: object;
  /** The length of its line. */
  moves: number;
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

/** The pace of moves that have no time of their own. */
const PACE_MS = 900;

/** The puzzle that a seat's run ended on, which its ghost plays. */
export function lastPuzzle({ events, puzzle }: Replay, seat: number): Puzzle {
  const shuffle = events.findLast((event) => event.seat === seat && event.type === "shuffle");
  return shuffle?.type === "shuffle" ? shuffle.puzzle : puzzle;
}

export function seatTrack(kit: LocalKit, replay: Replay, seat: number): Track {
  const actions = replay.events.flatMap((action, event) =>
    action.seat === seat ? { action, event, at: action.at_ms } : [],
  );
  const player = replay.players[seat];
  return {
    name: player ? tagged(player, tagNamesakes(replay.players)) : "",
    timed: true,
    steps: play(kit, replay.puzzle, actions),
  };
}

export function optimalTrack(kit: LocalKit, puzzle: Puzzle, moves: LineMove[]): Track {
  const actions = moves.map((move, index) => ({
    action: kit.eventOf(move),
    at: (index + 1) * PACE_MS,
  }));
  return { name: t("replay-optimal"), timed: false, steps: play(kit, puzzle, actions) };
}

/** The steps at which a move was made, whether or not it was taken back. */
export function movesOf({ steps }: Track): Step[] {
  return steps.filter((step, index) => step.moves > (steps[index - 1]?.moves ?? 0));
}

/** A solution that keeps step with a run, move for move. A run keeps its own times. */
export function alongside(track: Track, run: Track | null): Track {
  if (track.timed || !run?.timed) return track;
  const [deal, ...rest] = track.steps;
  const moves = movesOf(run);
  const end = run.steps.at(-1)?.at ?? 0;
  const at = (index: number) => moves[index]?.at ?? end + (index - moves.length + 1) * PACE_MS;
  return { ...track, steps: [deal, ...rest.map((step, index) => ({ ...step, at: at(index) }))] };
}

export function stepAt({ steps }: Track, time: number): Step {
  return steps.findLast(({ at }) => at <= time) ?? steps[0];
}

function play(
  kit: LocalKit,
  puzzle: Puzzle,
  actions: { action: ReplayAction; at: number; event?: number }[],
): Track["steps"] {
  let last: Step = { at: 0, game: kit.deal(puzzle), moves: 0, text: t("replay-deal") };
  const steps: Track["steps"] = [last];
  for (const { action, at, event } of actions) {
    const [game, text] = kit.follow(last.game, action) ?? follow(kit, last.game, action);
    last = { at: Math.max(at, last.at + 1), game, moves: kit.plugin.moves(game), text, event };
    steps.push(last);
  }
  return steps;
}

/** The events that every game has. */
function follow(kit: LocalKit, game: object, { type }: ReplayAction): [object, string] {
  if (type === "hint") return [game, t("replay-hint")];
  if (type !== "undo" && type !== "restart") return [game, t("replay-left")];
  const next = kit.act(game, type);
  const text = type === "undo" ? t("replay-undo") : t("replay-restart");
  return [typeof next === "string" ? game : next, text];
}
