// Tells rules that this package can predict from rules that are newer than it.

import { type Check, count, fields, listOf, oneField, oneOf, orNull } from "../checks.js";
import type { Rules, TubeRule } from "../protocol/server.js";

const goalField = oneField({ complete: count, pattern: listOf(listOf(count)) });

// `satisfies` makes a rule added to the protocol a type error here, until it is predicted.
const known = fields({
  pour: oneOf("run", "unit", "whole_run"),
  match: orNull((value) => typeof value === "string"),
  match_table: orNull(listOf(listOf(count))),
  tubes: listOf(
    fields({
      tube: count,
      capacity: orNull(count),
      accepts: orNull(listOf(count)),
      opens_after: orNull(count),
    } satisfies Record<keyof TubeRule, Check>),
  ),
  hidden: oneOf(true, false),
  goal: (goal) => goal === "sort" || goalField(goal),
  first: orNull(count),
  combo: orNull(count),
  move_limit: orNull(count),
  time_limit_ms: orNull(count),
} satisfies Record<keyof Rules, Check>);

/** Whether every field and value of a puzzle's rules is one that this package knows. */
export function isPredictable(rules: unknown): boolean {
  return rules === undefined || rules === null || known(rules);
}
