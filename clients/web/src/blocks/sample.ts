// A small puzzle to show and to learn on, with a solution.

import type { Place } from "decant-client/blocks";
import type { BlocksPuzzle } from "decant-client/protocol/server";

const [ORANGE, PINK, CYAN] = [5, 6, 10];

export const SAMPLE: BlocksPuzzle = {
  game: "blocks",
  grid: ["...1.", "...1.", "11...", ".....", "11..1"],
  pieces: [
    { shape: ["xx"], color: PINK },
    { shape: ["x", "x"], color: ORANGE },
    { shape: ["xxx"], color: CYAN },
  ],
};

export const SOLUTION: Place[] = [
  [0, 4, 2],
  [1, 3, 3],
  [2, 2, 2],
];
