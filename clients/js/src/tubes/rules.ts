// Tells rules that this package can predict from rules that are newer than it.

import type { Rules, TubeRule } from "../protocol/server.js";

type Check = (value: unknown) => boolean;

const count: Check = (value) => Number.isInteger(value);
const oneOf =
  (...names: unknown[]): Check =>
  (value) =>
    names.includes(value);
const listOf =
  (item: Check): Check =>
  (value) =>
    Array.isArray(value) && value.every(item);
const orNull =
  (check: Check): Check =>
  (value) =>
    value === null || check(value);
const fields =
  (known: Record<string, Check>): Check =>
  (value) =>
    typeof value === "object" &&
    value !== null &&
    !Array.isArray(value) &&
    Object.entries(value).every(([key, field]) => Object.hasOwn(known, key) && known[key]?.(field));

const goalFields = fields({ complete: count, pattern: listOf(listOf(count)) });

// `satisfies` makes a rule added to the protocol a type error here, until it is predicted.
const known = fields({
  pour: oneOf("run", "unit", "whole_run"),
  tubes: listOf(
    fields({
      tube: count,
      capacity: orNull(count),
      accepts: orNull(listOf(count)),
      opens_after: orNull(count),
    } satisfies Record<keyof TubeRule, Check>),
  ),
  hidden: oneOf(true, false),
  goal: (goal) => goal === "sort" || (goalFields(goal) && Object.keys(goal ?? {}).length === 1),
  first: orNull(count),
  combo: orNull(count),
  move_limit: orNull(count),
  time_limit_ms: orNull(count),
} satisfies Record<keyof Rules, Check>);

/** Whether every field and value of a puzzle's rules is one that this package knows. */
export function isPredictable(rules: unknown): boolean {
  return rules === undefined || rules === null || known(rules);
}
