// Reads a puzzle that a host has pasted. The server checks that it makes sense and can be solved.

import type { Puzzle } from "../../protocol/client";

export const EXAMPLE = "[[0,1,0], [1,0,1], []]";

/** The puzzle, or what is wrong with the text. */
export function readPuzzle(text: string): Puzzle | string {
  let value: unknown;
  try {
    value = JSON.parse(text.trim());
  } catch {
    return `That is not JSON. A puzzle looks like this: ${EXAMPLE}`;
  }
  const given = (Array.isArray(value) ? { tubes: value } : (value ?? {})) as Partial<Puzzle>;
  const tubes: unknown = given.tubes;
  if (!Array.isArray(tubes) || !tubes.every(isTube)) {
    return `The tubes must be lists of colour numbers from 0 to 15, like this: ${EXAMPLE}`;
  }
  // Every colour fills exactly one tube.
  const units = tubes.flat();
  const capacity = given.capacity ?? Math.max(0, ...counts(units));
  return { capacity, tubes, rules: given.rules };
}

function isTube(tube: unknown): tube is number[] {
  const isColor = (unit: unknown): boolean =>
    typeof unit === "number" && Number.isInteger(unit) && unit >= 0 && unit <= 15;
  return Array.isArray(tube) && tube.every(isColor);
}

function counts(units: number[]): number[] {
  return [...new Set(units)].map((color) => units.filter((unit) => unit === color).length);
}
