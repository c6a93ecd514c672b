// The changes that can be made to a draft of tubes. None overfills a tube or leaves a gap in one.

import type { Board, Color, TubeRule, TubesPuzzle } from "decant-client/protocol/server";
import { capacityOf, ruleOf } from "decant-client/tubes";
import { PALETTE } from "../../../tubes/board/palette";
import type { Layer } from "../fields";
import { range, shuffled, withoutUnset, withRules } from "../values";

export const BLANK_TUBES: TubesPuzzle = { capacity: 4, tubes: [[], [], [], [], []] };

/** Another puzzle as a draft. Colours that its player can't see are dealt afresh. */
export function adoptTubes({ capacity, tubes, rules }: TubesPuzzle): TubesPuzzle {
  const units = tubes.flat();
  const colors = [...new Set([...colorsOf(tubes), ...PALETTE.keys()])];
  const unseen = shuffled(
    colors
      .slice(0, units.length / capacity)
      .flatMap((color) => Array<Color>(capacity - countOf(tubes, color)).fill(color)),
  );
  const known = tubes.map((tube) => tube.map((unit) => unit ?? unseen.pop() ?? 0));
  // The server works the table out from the expression, which may now change.
  const match_table = rules?.match ? undefined : rules?.match_table;
  return withRules<TubesPuzzle>({ capacity, tubes: known }, { ...rules, match_table });
}

export function colorsOf(board: Board): Color[] {
  return [...new Set(board.flat().filter((unit) => unit !== null))].sort((a, b) => a - b);
}

export function countOf(board: Board, color: Color): number {
  return board.flat().filter((unit) => unit === color).length;
}

/** The goal's pattern, if it has one, with an entry for every tube. */
export function targetOf({ tubes, rules }: TubesPuzzle): Board | null {
  const goal = rules?.goal;
  if (typeof goal !== "object" || !("pattern" in goal)) return null;
  return tubes.map((_, index) => goal.pattern[index] ?? []);
}

export function boardOf(puzzle: TubesPuzzle, layer: Layer): Board {
  return (layer === "target" ? targetOf(puzzle) : null) ?? puzzle.tubes;
}

/** A target's tubes may come in any order, so none of them is a short one. */
export function heightOf(puzzle: TubesPuzzle, layer: Layer, tube: number): number {
  return layer === "target" ? puzzle.capacity : capacityOf(puzzle, tube);
}

function withBoard(puzzle: TubesPuzzle, layer: Layer, board: Board): TubesPuzzle {
  if (layer === "start") return { ...puzzle, tubes: board };
  return withRules(puzzle, { goal: { pattern: board } });
}

/** Gives a slot a colour, and any empty slots below it too. Null takes its unit out. */
export function paint(
  puzzle: TubesPuzzle,
  layer: Layer,
  [tube, slot]: [number, number],
  color: Color | null,
): TubesPuzzle {
  const board = boardOf(puzzle, layer);
  const units = board[tube];
  if (!units || slot < 0 || slot >= heightOf(puzzle, layer, tube)) return puzzle;
  const painted =
    color === null
      ? units.toSpliced(slot, 1)
      : range(0, Math.max(slot, units.length - 1)).map((at) =>
          at === slot ? color : (units[at] ?? color),
        );
  return withBoard(puzzle, layer, board.with(tube, painted));
}

/** Takes tubes from the end and units from the top, or adds room there. */
export function resize(puzzle: TubesPuzzle, count: number, capacity: number): TubesPuzzle {
  const fit = (board: Board): Board =>
    range(0, count - 1).map((tube) => board[tube]?.slice(0, capacity) ?? []);
  const target = targetOf(puzzle);
  const resized = withTubeRules(
    { ...puzzle, capacity, tubes: fit(puzzle.tubes) },
    puzzle.rules?.tubes?.filter(({ tube }) => tube < count) ?? [],
  );
  return target ? withBoard(resized, "target", fit(target)) : resized;
}

export function changeTube(
  puzzle: TubesPuzzle,
  tube: number,
  change: Partial<TubeRule>,
): TubesPuzzle {
  const others = puzzle.rules?.tubes?.filter((rule) => rule.tube !== tube) ?? [];
  const changed = withTubeRules(puzzle, [...others, { ...ruleOf(puzzle, tube), ...change, tube }]);
  const tubes = changed.tubes.map((units, index) => units.slice(0, capacityOf(changed, index)));
  return { ...changed, tubes };
}

function withTubeRules(puzzle: TubesPuzzle, rules: TubeRule[]): TubesPuzzle {
  const tubes = rules
    .map(({ capacity, ...rule }) =>
      withoutUnset({ ...rule, capacity: capacity && capacity < puzzle.capacity ? capacity : null }),
    )
    .filter((rule) => Object.keys(rule).length > 1)
    .sort((a, b) => a.tube - b.tube);
  return withRules(puzzle, { tubes: tubes.length > 0 ? tubes : undefined });
}

/** Mixes a board's units, and keeps each tube's level. An empty board is dealt some first. */
export function shuffle(puzzle: TubesPuzzle, layer: Layer): TubesPuzzle {
  const own = boardOf(puzzle, layer);
  const board = [own, puzzle.tubes].find((tubes) => tubes.flat().length > 0) ?? sorted(puzzle);
  const units = shuffled(board.flat());
  const mixed = board.map((tube) => units.splice(0, tube.length));
  return withBoard(puzzle, layer, mixed);
}

/** A colour in each whole tube, but for two that stay empty, or one on the smallest boards. */
function sorted(puzzle: TubesPuzzle): Board {
  const { capacity, tubes } = puzzle;
  const whole = [...tubes.keys()].filter((tube) => capacityOf(puzzle, tube) === capacity);
  const filled = whole.slice(0, Math.min(PALETTE.length, Math.max(2, tubes.length - 2)));
  return tubes.map((_, tube) =>
    filled.includes(tube) ? Array<Color>(capacity).fill(filled.indexOf(tube)) : [],
  );
}
