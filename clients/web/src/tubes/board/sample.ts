// A small puzzle to show and to learn on, with a solution.

import type { Pour, TubesPuzzle } from "decant-client/protocol/server";

const [YELLOW, PINK, CYAN] = [3, 6, 10];

export const SAMPLE: TubesPuzzle = {
  capacity: 4,
  tubes: [[PINK, PINK, CYAN, CYAN], [YELLOW, YELLOW, YELLOW, PINK], [CYAN, CYAN, PINK, YELLOW], []],
};

export const SOLUTION: Pour[] = [
  [0, 3],
  [1, 0],
  [2, 1],
  [2, 0],
  [3, 2],
];
