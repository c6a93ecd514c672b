// Tubes, pours and games in words. People count tubes from 1.

import { colorName } from "../board/palette";
import { capacityOf, isComplete, locksLeft, ruleOf, type Transfer } from "../engine/judge";
import { runsOf, topOf } from "../engine/tube";
import type { RecentGame } from "../protocol/api";
import type { Board, Puzzle, Tube } from "../protocol/server";
import { formatPeriod, plural } from "./format";

export function describeContents(tube: Tube): string {
  const runs = runsOf(tube).map(({ color, units }) => `${units} ${colorName(color)}`);
  return runs.length === 0 ? "empty" : `from the top, ${runs.reverse().join(", ")}`;
}

export function describeTube(puzzle: Puzzle, board: Board, index: number): string {
  const tube = board[index] ?? [];
  const name = `Tube ${index + 1}`;
  if (isComplete(puzzle, tube)) return `${name}: ${colorName(topOf(tube))}, complete`;
  const space = capacityOf(puzzle, index) - tube.length;
  const locks = locksLeft(puzzle, board, index);
  const accepts = ruleOf(puzzle, index)?.accepts;
  const facts = [
    describeContents(tube),
    space > 0 ? `room for ${space}` : "full",
    accepts && `takes only ${accepts.map(colorName).join(" or ") || "nothing"}`,
    locks > 0 && `locked until you complete ${locks} more`,
  ];
  return `${name}: ${facts.filter(Boolean).join("; ")}`;
}

export function describeGame({ kind, challenge, level }: RecentGame): string {
  if (kind === "ghost") return "Ghost race";
  if (challenge) return `Challenge, ${formatPeriod(challenge)}`;
  return level ? `Level ${level}` : "Race";
}

export function describePour({ pour: [from, to], color, units, completes }: Transfer): string {
  const what = `${plural(units, "unit")} of ${colorName(color)}`;
  return `Poured ${what} from tube ${from + 1} into tube ${to + 1}.${completes ? " Complete!" : ""}`;
}
