// What is wrong with a draft of Blocks, as far as can be seen without solving it.

import type { BlocksPuzzle } from "decant-client/protocol/server";
import { t } from "../../../text/translate";
import { colorName } from "../../../tubes/describe";
import { MARKED, symbolOf, targetOf } from "./edits";

export function findBlocksFaults(puzzle: BlocksPuzzle): string[] {
  const { grid, pieces, rules } = puzzle;
  const goal = rules?.goal;
  const cells = grid.join("");
  const faults = pieces.length === 0 ? [t("editor-no-pieces")] : [];
  // The rules allow these, but almost any first move would win.
  if (goal === "stars" && !cells.includes("*")) faults.push(t("editor-no-stars"));
  if (typeof goal === "object" && "color" in goal && !cells.includes(symbolOf(goal.color))) {
    faults.push(t("editor-color-absent", { color: colorName(goal.color) }));
  }
  if (targetOf(puzzle)?.join("").includes(MARKED) === false) faults.push(t("editor-target-empty"));
  return faults;
}
