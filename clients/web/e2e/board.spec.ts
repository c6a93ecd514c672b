// The board under the hand: quick taps, keys, refusals, marks and small screens.

import { expect } from "@playwright/test";
import { PALETTE } from "../src/tubes/board/palette";
import { SOLUTION } from "../src/tubes/board/sample";
import { test } from "./fixtures";
import { inspect } from "./inspect";
import { PUZZLE, solution } from "./player";

test("ten pours tapped while the first is animating all count", async ({ player }) => {
  await player.withoutWorker();
  await player.page.clock.install();
  await player.race(PUZZLE);
  // With the page's clock stopped, no animation can end.
  await player.page.clock.pauseAt(await player.page.evaluate(() => Date.now() + 2000));
  await player.pour(...solution(PUZZLE).slice(0, 10));
  await player.seesMoves(10);
  await player.stored(10);
  expect(player.heard.filter(({ type }) => type === "reject")).toEqual([]);
});

for (const painter of ["worker", "page"] as const) {
  test(`a pour reaches the screen when the ${painter} draws it`, async ({ player }) => {
    if (painter === "page") await player.withoutWorker();
    // The lesson's board is there before the worker has loaded, or failed to.
    await player.page.goto("./#/learn");
    const shown = async () => [await player.colorsIn(0), await player.colorsIn(3)];
    const colors = (name: string) => PALETTE.findIndex((paint) => paint.name === name);
    const [pink, cyan] = [colors("pink"), colors("cyan")];
    await expect.poll(shown).toEqual([[pink, cyan], []]);
    await player.pour([0, 3]);
    await expect.poll(shown).toEqual([[pink], [cyan]]);
    expect(await player.painter()).toBe(painter);
  });
}

test("the stuck banner shows exactly when no pour is legal", async ({ player }) => {
  const tubes = [[0, 1], [2, 3], [0, 3], [1, 2], []];
  await player.race({ capacity: 2, tubes });
  const banner = player.page.getByRole("alert");
  await player.pour([0, 1]);
  await player.sees("That tube is full.");
  await player.seesMoves(0);
  await expect(banner).toHaveCount(0);
  await player.pour([0, 4]);
  await expect(banner).toHaveText("No valid moves! Try undo or restart.");
  await player.button("Undo").click();
  await expect(banner).toHaveCount(0);
});

test("the lesson is played by keyboard alone, and is spoken @desktop", async ({ player }) => {
  const { page } = player;
  await page.goto("./");
  await page.getByRole("link", { name: "Try it" }).press("Enter");
  await player.racing();
  await page.keyboard.press("Tab");
  await expect(player.tubes.first()).toBeFocused();
  await expect(player.tubes.first()).toHaveAccessibleName(
    "Tube 1: from the top, 2 cyan, 2 pink; full",
  );
  for (const key of ["Enter", "ArrowLeft", "Space"]) await page.keyboard.press(key);
  await expect(page.getByRole("log")).toContainText("2 units of cyan from tube 1 into tube 4");
  await page.keyboard.press("z");
  await expect(player.tubes.last()).toHaveAccessibleName("Tube 4: empty; room for 4");
  for (const tube of SOLUTION.flat()) await page.keyboard.press(String(tube + 1));
  await player.sees("Sorted!");

  await page.goBack();
  await expect(page.getByRole("link", { name: "How to play" })).toBeVisible();
  await expect(page.getByRole("link", { name: "Try it" })).toHaveCount(0);
});

test("every two colours differ in the shape of their marks", async ({ player }) => {
  const shapes = await player.page.evaluate(
    (marks) =>
      marks.map((mark) => {
        const [pen, path] = [new OffscreenCanvas(24, 24).getContext("2d"), new Path2D(mark)];
        const covers = (i: number) => pen?.isPointInPath(path, (i % 24) + 0.5, i / 24);
        return Array.from({ length: 24 * 24 }, (_, i) => covers(i));
      }),
    PALETTE.map(({ mark }) => mark),
  );
  expect(shapes).toHaveLength(16);
  const alike = shapes.flatMap((shape, a) =>
    shapes.slice(0, a).flatMap((other, b) => {
      const differing = shape.filter((on, i) => on !== other[i]).length;
      const either = shape.filter((on, i) => on === true || other[i]).length;
      return differing < either / 4 ? `${a} and ${b}` : [];
    }),
  );
  expect(alike).toEqual([]);
});

test("18 tubes and 8 racers fit 320 px, with targets of 44 px", async ({ player }) => {
  await player.page.setViewportSize({ width: 320, height: 568 });
  const mixed = PALETTE.map((_, color) => [color, color, color, color, (color + 1) % 16]);
  await player.host({ capacity: 5, tubes: [...mixed, [], []] });
  await player.page.getByLabel("Racers").selectOption("8");
  await player.addBots(7);
  await player.start();
  await expect(player.tubes).toHaveCount(18);
  for (const tube of await player.tubes.all()) {
    const { x = NaN, width = 0, height = 0 } = (await tube.boundingBox()) ?? {};
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    expect(Math.min(x, 320 - x - width)).toBeGreaterThanOrEqual(0);
  }
  const rivals = player.page.getByRole("region", { name: "Racers" }).getByRole("listitem");
  await expect(rivals).toHaveCount(7);
  await expect(rivals.last()).toBeInViewport({ ratio: 1 });
  await inspect(player.page, "eight");
});

test("on a small phone, tubes' swatches stay on the board", async ({ player }) => {
  const { page } = player;
  await page.setViewportSize({ width: 320, height: 568 });
  const mixed = PALETTE.slice(0, 10).map((_, at) => [at, at, at, at, (at + 1) % 10]);
  const spares = [
    { tube: 10, accepts: [0, 1, 2, 3, 4] },
    { tube: 11, accepts: [5, 6, 7, 8, 9] },
  ];
  await player.race({ capacity: 5, tubes: [...mixed, [], []], rules: { tubes: spares } });
  const bottomsOf = (selector: string) =>
    page
      .locator(selector)
      .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().bottom));
  const [swatches, [board = 0]] = [
    await bottomsOf(".tube .swatch"),
    await bottomsOf(".play .board"),
  ];
  expect(swatches).toHaveLength(10);
  expect(Math.max(...swatches)).toBeLessThanOrEqual(board);
});

test("a match rule is shown as a table, and words its own refusals", async ({ player }) => {
  const tubes = [[1, 0, 2], [0, 2, 1], [0, 2, 1], []];
  await player.race({ capacity: 3, tubes, rules: { match: "item.color <= top.color" } });
  const rows = player.page.getByRole("list", { name: "Rules" }).getByRole("img");
  await expect(rows).toHaveCount(3);
  await expect(rows.nth(1)).toHaveAccessibleName("blue pours onto blue or green");
  await player.pour([0, 3], [1, 3], [2, 0]);
  await player.sees("That colour doesn't pour onto that one.");
  await player.seesMoves(2);
  await inspect(player.page, "match-rule");
});

test("50 racers are all in sight on a desktop @desktop", async ({ player }) => {
  await player.host();
  await player.page.getByLabel("Racers").selectOption("50");
  await player.addBots(49);
  await player.start();
  const rivals = player.page.getByRole("region", { name: "Racers" }).getByRole("listitem");
  await expect(rivals).toHaveCount(49);
  await expect(rivals.last()).toBeInViewport({ ratio: 1 });
  if (process.env.DECANT_SHOTS) await inspect(player.page, "fifty");
});

test("a name with markup in it stays text", async ({ player }) => {
  const name = "<b>Ann</b> & co";
  await player.race(PUZZLE, name);
  await player.sees(name);
  await expect(player.page.locator("b")).toHaveCount(0);
});
