// Tubes and pours in words. People count tubes from 1.

import type { Board, Color, TubesPuzzle, Tube } from "decant-client/protocol/server";
import {
  capacityOf,
  type Game,
  type Illegal,
  isComplete,
  isShortOfPours,
  isStuck,
  isWon,
  locksLeft,
  meetsGoal,
  ruleOf,
  runsOf,
  topOf,
  type Transfer,
} from "decant-client/tubes";
import { formatList } from "../text/format";
import { t } from "../text/translate";
import { paintOf } from "./board/palette";

export function colorName(color: Color | null): string {
  return t("color-name", { color: paintOf(color).name });
}

export function describeContents(tube: Tube): string {
  const runs = runsOf(tube).map(({ color, units }) =>
    t("tube-run", { units, color: colorName(color) }),
  );
  return runs.length === 0
    ? t("tube-empty")
    : t("tube-contents", { runs: formatList(runs.reverse(), "unit") });
}

export function labelTube(index: number, facts: string): string {
  return t("tube-label", { number: index + 1, facts });
}

export function describeTube(puzzle: TubesPuzzle, board: Board, index: number): string {
  const tube = board[index] ?? [];
  if (isComplete(puzzle, tube))
    return labelTube(index, t("tube-complete", { color: colorName(topOf(tube)) }));
  const space = capacityOf(puzzle, index) - tube.length;
  const locks = locksLeft(puzzle, board, index);
  const accepts = ruleOf(puzzle, index)?.accepts;
  const facts = [
    describeContents(tube),
    t("tube-space", { space }),
    accepts &&
      t("tube-accepts", {
        count: accepts.length,
        colors: formatList(accepts.map(colorName), "disjunction"),
      }),
    locks > 0 && t("tube-locked", { locks }),
  ];
  return labelTube(index, facts.filter(Boolean).join("; "));
}

export function describePour({ pour: [from, to], color, units, completes }: Transfer): string {
  const poured = t("pour-made", { units, color: colorName(color), from: from + 1, to: to + 1 });
  return completes ? t("pour-completes", { poured }) : poured;
}

export function describeIllegal({ rules }: TubesPuzzle, why: Illegal): string {
  // Under a match rule, a colour may not pour even onto itself.
  return t("illegal", { why: why === "color_mismatch" && rules?.match_table ? "match_rule" : why });
}

/** Why the game can't go on as it stands, if that is plain without solving it. */
export function describeDeadEnd(game: Game): string | null {
  const combo = game.puzzle.rules?.combo;
  if (isWon(game)) return null;
  if (isShortOfPours(game, game.line.length)) return t("dead-end-limit");
  if (!isStuck(game)) return null;
  return combo && meetsGoal(game.puzzle, game.tubes)
    ? t("dead-end-chain", { combo })
    : t("dead-end-stuck");
}
