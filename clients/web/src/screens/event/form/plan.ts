// What an organiser chooses for a new event, and the request that it comes to.

import type { NewEvent } from "decant-client";
import type { Difficulty, EventStage, GameKind, Variation } from "decant-client/protocol/api";
import { hasVariations } from "../../../text/names";

export const [SECOND, MINUTE] = [1000, 60_000];

export const PRESETS = ["class", "cup", "arena"] as const;
export type Preset = (typeof PRESETS)[number];

export interface Plan {
  name: string;
  /** For each stage that names none. */
  game: GameKind;
  stages: EventStage[];
  difficulty: Difficulty;
  /** `own` plays the puzzles in `puzzles`. */
  variation: Variation | "own";
  puzzles: string;
  topFirst: boolean;
  /** A library puzzle, which every round then plays. */
  puzzleId: string | null;
  heatSize: number;
  breakMs: number;
  /** In the device's time zone, as its input gives it. Null for a start by hand. */
  startsAt: string | null;
  weekly: boolean;
  lateEntry: boolean;
  mostEntrants: number | null;
  group: string | null;
  /** One of those that the operator has named. */
  webhook: string | null;
}

export const NEW_STAGE = {
  series: { format: "series", races: 3, limit_ms: 3 * MINUTE },
  knockout: { format: "knockout", top: 4, best_of: 1, limit_ms: 3 * MINUTE },
  arena: { format: "arena", duration_ms: 30 * MINUTE, limit_ms: 2 * MINUTE },
} satisfies Record<string, EventStage>;

export const PRESET_PLANS: Record<Preset, Pick<Plan, "stages" | "breakMs">> = {
  class: { stages: [NEW_STAGE.series], breakMs: 15 * SECOND },
  cup: { stages: [{ ...NEW_STAGE.series, races: 2 }, NEW_STAGE.knockout], breakMs: 15 * SECOND },
  arena: { stages: [NEW_STAGE.arena], breakMs: 5 * SECOND },
};

export function firstPlan(game: GameKind, group: string | null, puzzleId: string | null): Plan {
  return {
    ...PRESET_PLANS.class,
    name: "",
    game,
    difficulty: "easy",
    variation: "classic",
    puzzles: "",
    topFirst: false,
    puzzleId,
    heatSize: 4,
    startsAt: null,
    weekly: false,
    lateEntry: true,
    mostEntrants: null,
    group,
    webhook: null,
  };
}

/** Its stages, each with its game. */
export function stagesOf({ game, stages }: Plan): EventStage[] {
  return stages.map((stage) => ({ ...stage, game: stage.game ?? game }));
}

/** Null if its stages differ. */
export function soleGameOf(plan: Plan): GameKind | null {
  const [game = null, ...others] = new Set(stagesOf(plan).map(({ game }) => game));
  return others.length === 0 ? game : null;
}

export function withGame({ stages }: Plan, game: GameKind): Partial<Plan> {
  return { game, stages: stages.map((stage) => ({ ...stage, game: undefined })) };
}

export function hasVariedStage(plan: Plan): boolean {
  return stagesOf(plan).some(({ game }) => hasVariations(game));
}

/** The preset whose stages these still are, if any. */
export function presetOf(plan: Plan): Preset | null {
  const { stages } = withGame(plan, plan.game);
  const same = (preset: Preset) =>
    JSON.stringify(PRESET_PLANS[preset].stages) === JSON.stringify(stages);
  return PRESETS.find(same) ?? null;
}

export function requestOf(plan: Plan, defaultName: string): NewEvent {
  const { game, stages, difficulty, variation, startsAt, group, puzzleId } = plan;
  const puzzles =
    variation === "own"
      ? { puzzle_text: plan.puzzles, top_first: plan.topFirst }
      : { difficulty, variation: hasVariedStage(plan) ? variation : "classic" };
  return {
    name: plan.name.trim() || defaultName,
    stages,
    settings: {
      game,
      players: plan.heatSize,
      group,
      ...(puzzleId ? { puzzle_id: puzzleId } : puzzles),
    },
    break_ms: plan.breakMs,
    starts_at_ms: startsAt === null ? null : new Date(startsAt).getTime(),
    weekly: startsAt !== null && plan.weekly,
    late_entry: plan.lateEntry,
    webhook: plan.webhook,
    max_entrants: plan.mostEntrants,
  };
}

/** A quarter of an hour that is at least five minutes off, as a `datetime-local` input takes it. */
export function soon(now: number): string {
  const at = new Date(Math.ceil((now + 5 * MINUTE) / (15 * MINUTE)) * 15 * MINUTE);
  return new Date(at.getTime() - at.getTimezoneOffset() * MINUTE).toISOString().slice(0, 16);
}
