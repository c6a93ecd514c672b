// Layout, liquid and animation, as arithmetic.

import { expect, test } from "vitest";
import { layOut } from "../src/tubes/board/layout";
import { spillAngle, surfaceLevel } from "../src/tubes/board/liquid";
import { PALETTE } from "../src/tubes/board/palette";
import { Scene } from "../src/tubes/board/scene";

test("any board stays inside any space", () => {
  for (const size of [
    { width: 307, height: 270 },
    { width: 1200, height: 600 },
    { width: 500, height: 200 },
  ]) {
    for (let count = 1; count <= 32; count += 1) {
      for (const capacity of [2, 5, 15]) {
        for (const { target } of layOut(size, Array<number>(count).fill(capacity), "roomy").slots) {
          const right = size.width - target.left - target.width;
          const bottom = size.height - target.top - target.height;
          expect(Math.min(target.left, target.top, right, bottom)).toBeGreaterThan(-0.01);
        }
      }
    }
  }
});

test.each([0.05, 0.3, 0.5, 0.9])(
  "a tube %f full spills when its surface is at the lip",
  (share) => {
    const angle = spillAngle(1, 5, share);
    expect(surfaceLevel(1, 5, angle, share)).toBeCloseTo(5 * Math.cos(angle));
    expect(surfaceLevel(1, 5, 0, share)).toBeCloseTo(5 * share);
  },
);

test("a pour conserves liquid in every frame, and comes to rest on the new board", () => {
  const layout = layOut({ width: 400, height: 400 }, [3, 3], "roomy");
  const scene = new Scene();
  scene.show([[0, 1, 1], [1]], 0, true);
  scene.show([[0], [1, 1, 1]], 0, true);
  const frames = Array.from({ length: 100 }, (_, index) =>
    scene.frame(layout, index * 16, { selected: null, balls: false, still: false }),
  );
  for (const { figures } of frames) {
    const units = figures.flatMap(({ runs }) => runs).reduce((sum, run) => sum + run.units, 0);
    expect(units).toBeCloseTo(4);
  }
  expect(frames.some(({ streams }) => streams.length > 0)).toBe(true);
  expect(frames.at(-1)).toMatchObject({
    moving: false,
    figures: [
      { angle: 0, runs: [{ color: 0, units: 1 }] },
      { angle: 0, runs: [{ color: 1, units: 3 }] },
    ],
  });
});

test.each(PALETTE)("the mark on $name stands out in greyscale", ({ fill, ink }) => {
  // Relative luminance and the 3:1 ratio for graphics are WCAG's.
  const luminance = (hex: string): number =>
    [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
      const value = parseInt(hex.slice(1 + index * 2, 3 + index * 2), 16) / 255;
      return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
    }, 0.05);
  const ratio = luminance(fill) / luminance(ink);
  expect(Math.max(ratio, 1 / ratio)).toBeGreaterThan(3);
});

test("a tube that stays the same is the same figure in the next frame", () => {
  const layout = layOut({ width: 400, height: 400 }, [3, 3, 3], "roomy");
  const [scene, manner] = [new Scene(), { selected: null, balls: false, still: false }];
  scene.show([[0, 1], [1], [0]], 0, true);
  const before = scene.frame(layout, 0, manner).figures;
  scene.show([[0], [1, 1], [0]], 0, true);
  const after = scene.frame(layout, 16, manner).figures;
  expect(after.map((figure, index) => figure === before[index])).toEqual([false, false, true]);
});
