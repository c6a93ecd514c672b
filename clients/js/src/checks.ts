// Checks on the shape of a value, by which each game tells the rules that it knows.

export type Check = (value: unknown) => boolean;

export const count: Check = (value) => Number.isInteger(value);
export const oneOf =
  (...names: unknown[]): Check =>
  (value) =>
    names.includes(value);
export const listOf =
  (item: Check): Check =>
  (value) =>
    Array.isArray(value) && value.every(item);
export const orNull =
  (check: Check): Check =>
  (value) =>
    value === null || check(value);
export const fields =
  (known: Record<string, Check>): Check =>
  (value) =>
    typeof value === "object" &&
    value !== null &&
    !Array.isArray(value) &&
    Object.entries(value).every(([key, field]) => Object.hasOwn(known, key) && known[key]?.(field));

/** An object with exactly one of these fields. */
export const oneField =
  (known: Record<string, Check>): Check =>
  (value) =>
    fields(known)(value) && Object.keys(value ?? {}).length === 1;
