// The board of Blocks: its layout, its aiming and its animation.

import {
  act,
  cellsOf,
  type Game,
  legalPlaces,
  newGame,
  type Place,
  resumeGame,
} from "decant-client/blocks";
import type { BlocksPuzzle } from "decant-client/protocol/server";
import { expect, test, vi } from "vitest";
import { CLEARANCE_PX, placesOver } from "../src/blocks/board/aim";
import { pressGrid, pressPiece } from "../src/blocks/board/gesture";
import { Hand } from "../src/blocks/board/hand";
import { type Box, layOut } from "../src/blocks/board/layout";
import { Scene } from "../src/blocks/board/scene";
import { type DrawCommand, NOTHING_HELD } from "../src/blocks/board/stage";
import { describeDeadEnd, describeHint, describePiece } from "../src/blocks/describe";
import { SAMPLE, SOLUTION } from "../src/blocks/sample";
import type { Hint } from "../src/games/kit";

vi.mock("../src/device/feedback", () => ({ giveFeedback: vi.fn(), chime: () => [] }));
vi.stubGlobal("matchMedia", () => ({ matches: false }));

/** The piece clears the reds, and then the blue that falls clears the blues. */
const CHAIN: BlocksPuzzle = {
  game: "blocks",
  grid: ["1...", "00..", ".11."],
  pieces: [{ shape: ["x"], color: 0 }],
  rules: { clear: { match: 3, diagonal: false }, gravity: true },
};

const layoutOf = ({ grid, pieces }: BlocksPuzzle) =>
  layOut(
    { width: 380, height: 500 },
    grid,
    pieces.map(({ shape }) => shape),
  );

function sitAt(puzzle: BlocksPuzzle) {
  const [played, drawn] = [[] as Place[], [] as DrawCommand[]];
  const game = newGame(puzzle);
  const onAct = ({ place }: { place: Place }) => {
    const next = act(game, { place });
    if (typeof next === "string") return next;
    played.push(place);
    return null;
  };
  const hand = new Hand({
    game,
    predicts: true,
    closed: false,
    onAct,
    draw: (one) => drawn.push(one),
  });
  const layout = layoutOf(puzzle);
  const at = (row: number, col: number) => ({
    x: layout.grid.left + (col + 0.5) * layout.cell,
    y: layout.grid.top + (row + 0.5) * layout.cell,
  });
  const tap = (row: number, col: number) =>
    pressGrid(hand, layout, at(row, col))?.release(at(row, col));
  return { hand, layout, played, drawn, at, tap };
}

test.each([
  [308, 230, 10, 32],
  [308, 290, 8, 9],
  [378, 520, 8, 8],
  [560, 190, 8, 9],
  [1000, 600, 3, 1],
])(
  "%i by %i holds a grid of side %i and %i pieces, with no overlap",
  (width, height, side, count) => {
    const grid = Array<string>(side).fill(".".repeat(side));
    const layout = layOut({ width, height }, grid, Array<string[]>(count).fill(["xxxxx", "x...."]));
    const boxes = [layout.grid, ...layout.slots.map(({ target }) => target)];
    const shared = (a: Box, b: Box) =>
      Math.max(0, Math.min(a.left + a.width, b.left + b.width) - Math.max(a.left, b.left)) *
      Math.max(0, Math.min(a.top + a.height, b.top + b.height) - Math.max(a.top, b.top));
    for (const box of boxes) {
      expect(shared(box, { left: 0, top: 0, width, height })).toBeCloseTo(box.width * box.height);
      expect(boxes.filter((other) => shared(box, other) > 0.01)).toEqual([box]);
    }
    for (const { target, unit } of layout.slots) {
      expect(Math.min(target.width, target.height)).toBeGreaterThanOrEqual(24);
      expect(5 * unit).toBeLessThan(target.width);
    }
  },
);

test.each([
  [347, 385],
  [307, 290],
])(
  "in %i by %i, as on a phone, the grid leaves nine pieces room to be told apart",
  (width, height) => {
    const grid = Array<string>(8).fill("........");
    const { cell, slots } = layOut({ width, height }, grid, Array<string[]>(9).fill(["xxxx"]));
    expect(cell).toBeGreaterThanOrEqual(24);
    expect(slots[0]?.target.width).toBeGreaterThanOrEqual(44);
  },
);

test("a tap can reach every place at which a piece fits, even one whose middle is hollow", () => {
  const game = newGame({ ...SAMPLE, pieces: [{ shape: ["x.x", "...", "..x"], color: 0 }] });
  const reached = cellsOf(game.grid).flatMap((cell) => placesOver(game, 0, cell).slice(0, 1));
  expect(new Set(reached.map(String))).toEqual(
    new Set(Array.from(legalPlaces(game.puzzle, game), String)),
  );
});

test("a tap places a piece at once where it fits in one way, but never under a move limit", () => {
  for (const [rules, taps] of [
    [{}, 1],
    [{ move_limit: 3 }, 2],
  ] as const) {
    const { hand, played, tap } = sitAt({ ...SAMPLE, rules });
    hand.pickUp(0);
    for (let left = taps; left > 0; left -= 1) {
      expect(played).toEqual([]);
      tap(4, 3);
    }
    expect(played).toEqual([[0, 4, 2]]);
  }
});

test("a finger holds a piece above itself, and a mouse holds it by its middle", () => {
  for (const touch of [true, false]) {
    const { hand, layout, played, at } = sitAt(SAMPLE);
    const { x, y } = at(2, 3);
    const clearance = touch ? layout.cell / 2 + CLEARANCE_PX : 0;
    pressPiece(hand, layout, 2, { x: 0, y: 0 }, touch)?.release({ x, y: y + clearance });
    expect(played).toEqual([[2, 2, 2]]);
  }
});

test("a drag that is called off by a key places nothing", () => {
  const { hand, layout, played, at } = sitAt(SAMPLE);
  const drag = pressPiece(hand, layout, 2, { x: 0, y: 0 }, false);
  drag?.move(at(2, 3));
  hand.putDown();
  drag?.release(at(2, 3));
  expect(played).toEqual([]);
});

test("a preview gives away only the first wave, but warns of a kept colour in any", () => {
  const { hand, drawn, played } = sitAt({ ...CHAIN, rules: { ...CHAIN.rules, keep: 1 } });
  hand.pickUp(0);
  hand.aimAt([0, 1, 2]);
  const hits = [0, 1, 2].map((col) => [1, col]);
  expect(drawn.at(-1)).toMatchObject({ preview: { hits, legal: false } });
  hand.place([0, 1, 2]);
  expect([played, hand.state.note]).toEqual([[], "That would clear a block that you must keep."]);
});

function watch(from: Game, to: Game) {
  const scene = new Scene(from.puzzle);
  scene.show(from, undefined, 0);
  scene.show(to, undefined, 0);
  const frame = (now: number, still = false) =>
    scene.frame(layoutOf(from.puzzle), NOTHING_HELD, now, { still, hurry: false });
  return { scene, frame };
}

test("a rival's waves are found from two positions, and clear one after another", () => {
  const { frame } = watch(newGame(CHAIN), resumeGame(CHAIN, [[0, 1, 2]], 1));
  const frames = Array.from({ length: 100 }, (_, index) => frame(index * 16));
  const hit = frames.map(({ bursts }) => bursts.map(({ symbol }) => symbol).join(""));
  expect(hit.filter((now, index) => now !== hit[index - 1])).toEqual(["", "000", "", "111", ""]);
  expect(frames.at(-1)).toMatchObject({ tiles: [], figures: [], moving: false });
});

test("only a new position cuts the waves short, and with less motion there are none", () => {
  const [dealt, won] = [newGame(CHAIN), resumeGame(CHAIN, [[0, 1, 2]], 1)];
  const { scene, frame } = watch(dealt, won);
  scene.setPuzzle({ ...CHAIN, par: 1 });
  scene.show({ ...won }, undefined, 150);
  expect(frame(200).bursts).toHaveLength(3);
  scene.show(dealt, undefined, 200);
  expect(frame(400)).toMatchObject({ bursts: [], tiles: { length: 5 } });
  expect(watch(dealt, won).frame(0, true)).toMatchObject({ tiles: [], moving: false });
});

test("a piece's shape, a hint and a dead end are put in words", () => {
  expect(describePiece({ shape: ["x.", "xx"], color: 2 }, 0)).toBe(
    "Piece 1: green, 2 high and 2 wide. Its row 1 has column 1. Its row 2 has columns 1 and 2.",
  );
  const lines = [{ start: [0, 3], direction: "down", len: 5 }];
  const point = { type: "clears", lines, waves: 1, stars: 0, broken: 0, cracked: 2, solves: false };
  expect(describeHint({ place: [1, 3, 3], point } as Hint)).toBe(
    "Put piece 2 at row 4, column 4. It clears column 4. It cracks 2 walls.",
  );
  expect(describeDeadEnd(resumeGame(SAMPLE, SOLUTION.with(2, [2, 0, 0]), 3))).toMatch(/^No pieces/);
  expect(describeDeadEnd(resumeGame(SAMPLE, SOLUTION, 3))).toBeNull();
});
