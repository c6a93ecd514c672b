// What a challenge asks, in words.

import type { Challenge } from "decant-client/protocol/server";
import { colorName } from "../tubes/describe";
import { t } from "./translate";

export function describeObjective({ task, game, objective }: Challenge): string {
  if (!task) return objective;
  const { goal, color, count, move_limit: moves, first, combo, keep, slots, run, notes } = task;
  const named = colorName(color ?? null);
  const sentences = [
    game === "blocks"
      ? t("objective-blocks", { goal, color: named, count: count ?? 0 })
      : t("objective-tubes", { goal, color: named }),
    moves && t("objective-limit", { moves }),
    typeof first === "number" && t("objective-first", { color: colorName(first) }),
    combo && t("objective-combo", { tubes: combo }),
    run && t("objective-run", { blocks: run }),
    typeof keep === "number" && t("objective-keep", { color: colorName(keep) }),
    slots && t("objective-slots", { pieces: slots }),
    ...notes.map((note) => t("objective-note", { note })),
  ];
  return sentences.filter(Boolean).join(" ");
}
