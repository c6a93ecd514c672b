// Both peers take PORT PUZZLES, the output of `decant generate --json`, so dealing costs them nothing.

import { readFileSync } from "node:fs";
import type { Puzzle } from "./game.ts";

export const port = Number(process.argv[2]);

const lines = readFileSync(process.argv[3], "utf8").trim().split("\n");
const puzzles = lines.map((line) => JSON.parse(line) as Puzzle);
let dealt = 0;

export function deal(): Puzzle {
  return puzzles[dealt++ % puzzles.length];
}
