// Building the plain lists and objects that a puzzle is made of.

/** From `first` to `last`, both included. */
export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** An object without the fields that say nothing: those that are unset, null or false. */
export function withoutUnset<T extends object>(fields: T): T {
  const set = Object.entries(fields).filter(([, value]) => (value ?? false) !== false);
  return Object.fromEntries(set) as T;
}

/** A puzzle with some rules changed. With none left, it has no `rules`. */
export function withRules<P extends { rules?: object | null }>(
  puzzle: P,
  change: NonNullable<P["rules"]>,
): P {
  const rules = withoutUnset({ ...puzzle.rules, ...change });
  return withoutUnset({ ...puzzle, rules: Object.keys(rules).length > 0 ? rules : undefined });
}

export function shuffled<T>(items: T[]): T[] {
  return items
    .map((item) => ({ item, key: Math.random() }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item);
}
