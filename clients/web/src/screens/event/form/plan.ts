// What an organiser chooses for a new event, and the request that it comes to.

import type { NewEvent } from "decant-client";
import type { Difficulty, EventStage, Variation } from "decant-client/protocol/api";

export const [SECOND, MINUTE] = [1000, 60_000];

export const PRESETS = ["class", "cup", "arena"] as const;
export type Preset = (typeof PRESETS)[number];

export interface Plan {
  name: string;
  stages: EventStage[];
  difficulty: Difficulty;
  /** `own` plays the puzzles in `puzzles`. */
  variation: Variation | "own";
  puzzles: string;
  topFirst: boolean;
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

export function firstPlan(group: string | null): Plan {
  return {
    ...PRESET_PLANS.class,
    name: "",
    difficulty: "easy",
    variation: "classic",
    puzzles: "",
    topFirst: false,
    heatSize: 4,
    startsAt: null,
    weekly: false,
    lateEntry: true,
    mostEntrants: null,
    group,
    webhook: null,
  };
}

/** The preset whose stages these still are, if any. */
export function presetOf({ stages }: Plan): Preset | null {
  const same = (preset: Preset) =>
    JSON.stringify(PRESET_PLANS[preset].stages) === JSON.stringify(stages);
  return PRESETS.find(same) ?? null;
}

export function requestOf(plan: Plan, defaultName: string): NewEvent {
  const { stages, difficulty, variation, startsAt, group } = plan;
  const puzzles =
    variation === "own"
      ? { puzzle_text: plan.puzzles, top_first: plan.topFirst }
      : { difficulty, variation };
  return {
    name: plan.name.trim() || defaultName,
    stages,
    settings: { players: plan.heatSize, group, ...puzzles },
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
