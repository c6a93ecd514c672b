// Reads a puzzle that a host has pasted, as JSON or as a tube a line. The server checks that it
// can be solved.

import { PALETTE } from "../../board/palette";
import type { Puzzle } from "../../protocol/client";
import { plural } from "../../words/format";

export const EXAMPLE = "red blue red\nblue red blue\n-";

const ADVICE =
  "Write a tube a line, from bottom to top, such as “red blue red”, and “-” for an empty one.";

const COMMENT = /\/\/.*|#(?![\da-f]{6}\b).*/i;
const CAPACITY = /^capacity\s*[:=]?\s*(\d+)$/;
const LABEL = /^(?:(?:tube|bottle)\s*)?\d+\s*[:.)]\s*/;
const SEPARATOR = /[,;|\t]/;
const EMPTY = new Set(["empty", "blank", "none", "nil", "null", "-", "_", ".", "-1", ""]);
const UNKNOWN = new Set(["?", "unknown", "hidden"]);

/** A puzzle whose units are still the words that its author wrote. */
type Draft = Partial<Omit<Puzzle, "tubes">> & { tubes: string[][] };

/** The puzzle, or what is wrong with the text. */
export function readPuzzle(text: string): Puzzle | string {
  const json = /^\s*(\{|\[\s*\[)/.test(text);
  const readings = (json ? [readJson(text)] : readLines(text)).map((draft) =>
    typeof draft === "string" ? draft : settle(draft),
  );
  return readings.find((reading) => typeof reading !== "string") ?? readings[0] ?? ADVICE;
}

function readJson(text: string): Draft | string {
  let value: unknown;
  try {
    value = JSON.parse(text.trim());
  } catch {
    return `That is not strict JSON. ${ADVICE}`;
  }
  const given = (Array.isArray(value) ? { tubes: value } : value) as Record<string, unknown>;
  if ("tubes" in given && "bottles" in given) return "Keep either “tubes” or “bottles”.";
  const tubes = given.tubes ?? given.bottles;
  if (!Array.isArray(tubes) || !tubes.every(isTube)) {
    return `That JSON has no list of tubes, such as [[0,1,0], [1,0,1], []]. ${ADVICE}`;
  }
  const { capacity, rules } = given as Partial<Puzzle>;
  const words = tubes.map((tube) => tube.map((unit) => String(unit).trim().toLowerCase()));
  return { capacity, rules, tubes: words };
}

function isTube(tube: unknown): tube is (string | number | null)[] {
  const isUnit = (unit: unknown) => unit === null || ["string", "number"].includes(typeof unit);
  return Array.isArray(tube) && tube.every(isUnit);
}

/** The ways in which the text could be meant, likeliest first. The counts decide between them. */
function readLines(text: string): Draft[] {
  let capacity: number | undefined;
  const lines = text.split(/[\r\n]+/).flatMap((written) => {
    const line = written.replace(COMMENT, "").trim().toLowerCase();
    const stated = CAPACITY.exec(line);
    if (stated) capacity = Number(stated[1]);
    return stated || !line ? [] : line.replace(LABEL, "").replace(/[[\]"']/g, "");
  });
  const bySeparators = (line: string) => line.split(SEPARATOR).map((word) => word.trim());
  const bySpaces = (line: string) => bySeparators(line).flatMap((words) => words.split(/\s+/));
  const byLetters = (line: string) => (EMPTY.has(line) ? [] : Array.from(line));
  let splits = [byLetters];
  if (lines.some((line) => SEPARATOR.test(line))) splits = [bySeparators, bySpaces];
  else if (lines.some((line) => /\s/.test(line) || placeOf(line, false) >= 0)) splits = [bySpaces];
  return splits.map((split) => ({ capacity, tubes: lines.map(split) }));
}

function settle({ capacity: stated, tubes: written, rules }: Draft): Puzzle | string {
  const tubes = written.map((tube) =>
    tube.slice(0, tube.findLastIndex((word) => !EMPTY.has(word)) + 1),
  );
  const gap = tubes.findIndex((tube) => tube.some((word) => EMPTY.has(word)));
  if (gap >= 0) return `Tube ${gap + 1} has an empty slot below a colour. ${ADVICE}`;
  const vague = tubes.findIndex((tube) => tube.some((word) => UNKNOWN.has(word)));
  if (vague >= 0) return `Tube ${vague + 1} has a unit of unknown colour. Give the colour.`;

  const counts = new Map<string, number>();
  for (const word of tubes.flat()) counts.set(word, (counts.get(word) ?? 0) + 1);
  if (counts.size === 0 || tubes.length < 2) return `That is not a puzzle. ${ADVICE}`;
  // Every colour fills exactly one tube.
  const capacity = stated ?? Math.max(...tubes.map((tube) => tube.length), ...counts.values());
  const odd = [...counts].filter(([, count]) => count !== capacity);
  if (odd.length > 0) {
    const told = odd.slice(0, 3).map(([word, count]) => `“${word.slice(0, 24)}” has ${count}`);
    return `Each colour needs ${plural(capacity, "unit")}, but ${told.join(", and ")}. ${ADVICE}`;
  }
  if (counts.size > PALETTE.length) return `A puzzle has at most ${PALETTE.length} colours.`;

  const words = [...counts.keys()];
  if (rules && words.some((word) => placeOf(word) < 0)) {
    return "With rules, write the colours as the numbers 0 to 15.";
  }
  const colors = assign(words);
  return { capacity, tubes: tubes.map((tube) => tube.map((word) => colors.get(word) ?? 0)), rules };
}

function placeOf(word: string, numbered = true): number {
  return PALETTE.findIndex(({ name }, at) => word === name || (numbered && word === String(at)));
}

/** Gives each word the colour that it names, or else begins, or else a spare one. */
function assign(words: string[]): Map<string, number> {
  const colors = new Map<string, number>();
  const rounds: ((word: string, name: string, color: number) => boolean)[] = [
    (word, _, color) => placeOf(word) === color,
    (word, name) => name.startsWith(word),
    () => true,
  ];
  for (const fits of rounds) {
    for (const word of words.filter((word) => !colors.has(word))) {
      const taken = new Set(colors.values());
      const color = PALETTE.findIndex(({ name }, at) => !taken.has(at) && fits(word, name, at));
      if (color >= 0) colors.set(word, color);
    }
  }
  return colors;
}
