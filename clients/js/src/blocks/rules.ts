// Tells rules that this package can predict from rules that are newer than it.

import { type Check, count, fields, listOf, oneField, oneOf, orNull } from "../checks.js";
import type { BlocksRules } from "../protocol/server.js";

const text: Check = (value) => typeof value === "string";
const run = fields({ match: count, diagonal: oneOf(true, false) });
const goalField = oneField({ color: count, lines: count, waves: count, pattern: listOf(text) });

// `satisfies` makes a rule added to the protocol a type error here, until it is predicted.
const known = fields({
  clear: (clear) => oneOf("lines", "none")(clear) || run(clear),
  gravity: oneOf(true, false),
  slots: orNull(count),
  goal: (goal) => oneOf("clear", "fill", "stars")(goal) || goalField(goal),
  keep: orNull(count),
  move_limit: orNull(count),
  time_limit_ms: orNull(count),
} satisfies Record<keyof BlocksRules, Check>);

/** Whether every field and value of a puzzle's rules is one that this package knows. */
export function isPredictable(rules: unknown): boolean {
  return rules === undefined || rules === null || known(rules);
}
