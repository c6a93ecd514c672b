// What is wrong with a draft of tubes, as far as can be seen without solving it.

import type { TubesPuzzle } from "decant-client/protocol/server";
import { capacityOf } from "decant-client/tubes";
import { t } from "../../../text/translate";
import { colorName } from "../../../tubes/describe";
import { colorsOf, countOf, targetOf } from "./edits";

export function findTubesFaults(puzzle: TubesPuzzle): string[] {
  const { capacity, tubes, rules } = puzzle;
  const colors = colorsOf(tubes);
  if (colors.length === 0) return [t("editor-tubes-empty")];

  const faults = colors
    .map((color) => ({ color: colorName(color), units: countOf(tubes, color) }))
    .filter(({ units }) => units !== capacity)
    .map(({ color, units }) => t("editor-color-count", { color, units, capacity }));
  if (tubes.every((tube, index) => tube.length === capacityOf(puzzle, index))) {
    faults.push(t("editor-no-room"));
  }
  const goal = rules?.goal;
  const wanted = typeof goal === "object" && "complete" in goal ? goal.complete : null;
  for (const color of new Set([wanted, rules?.first])) {
    if (typeof color === "number" && !colors.includes(color)) {
      faults.push(t("editor-color-absent", { color: colorName(color) }));
    }
  }
  if (rules?.combo && rules.combo > colors.length) {
    faults.push(t("editor-combo-too-long", { combo: rules.combo }));
  }
  if (rules?.match?.trim() === "") faults.push(t("editor-match-blank"));
  return [...faults, ...findTargetFaults(puzzle)];
}

function findTargetFaults(puzzle: TubesPuzzle): string[] {
  const target = targetOf(puzzle);
  if (!target) return [];
  if (puzzle.rules?.hidden) return [t("editor-hidden-pattern")];
  if (colorsOf(target).length === 0) return [t("editor-target-empty")];
  return colorsOf([...puzzle.tubes, ...target]).flatMap((color) => {
    const [start, units] = [countOf(puzzle.tubes, color), countOf(target, color)];
    return start === units
      ? []
      : t("editor-target-count", { color: colorName(color), units, start });
  });
}
