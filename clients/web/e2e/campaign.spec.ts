// Levels, power-ups and the cosmetics that stars unlock.

import { expect, type Page } from "@playwright/test";
import { test } from "./fixtures";
import { Guest } from "./guest";
import { inspect } from "./inspect";

test.use({ plain: true });

test("a level opens the next, and a locked one says why @both", async ({ player }) => {
  const { page } = player;
  await page.goto("./");
  await player.link(/^Campaign/).click();
  await player.link("Play level 1").click();
  await page.getByRole("button", { name: "Hint None" }).click();
  await player.sees("You earn one for every 5 levels");
  await player.win();
  await expect(page.getByRole("img", { name: "3 of 3 stars" })).toBeVisible();
  await player.sees("No undo");
  await inspect(page, "level-solved");
  await player.button("Next level").click();
  await player.sees(/^2 Level/);
  await player.button("Leave").click();
  await expect(player.link("Level 1 3 of 3 stars")).toBeVisible();
  await expect(player.link(/^Level \d/)).toHaveCount(2);
  await inspect(page, "campaign");
  await page.goto("./#/level/9");
  await player.sees("Level 9 is locked");
});

test("a world's power-ups are spent on a level, whose replay shows them @both", async ({
  newPlayer,
  server,
}) => {
  const me = await Guest.named(server, "Me");
  for (let level = 1; level <= 20; level += 1) await me.play({ type: "start_level", level });
  const player = await newPlayer(me.token);
  const { page } = player;
  const use = (name: string) => page.getByRole("button", { name }).click();
  await page.goto("./#/level/4");
  await expect(player.tubes).toHaveCount(6);
  const dealt = await player.board(5);
  await use("Shuffle 1 left");
  await expect.poll(() => player.board(5)).not.toEqual(dealt);
  await use("Extra tube 2 left");
  await expect(player.tubes).toHaveCount(7);
  await use("Hint 4 left");
  await expect(page.getByRole("button", { name: "Hint 3 left" })).toBeVisible();
  await inspect(page, "level");
  await player.win();
  await player.link("Watch the replay").click();
  await page.getByRole("slider").press("End");
  await expect(
    page.getByRole("img", { name: /^(Tube \d: (empty|from the top, 5 \w+)(; )?){7}$/ }),
  ).toBeVisible();

  // Sixty stars have unlocked Neon, which is then kept. Crystal is only tried on.
  await page.goto("./#/looks");
  await page.getByRole("radio", { name: "Neon" }).check();
  await player.sees("Neon is yours");
  await inspect(page, "looks");
  await page.getByRole("radio", { name: "Crystal" }).check();
  await page.reload();
  await expect(page.getByRole("radio", { name: "Neon" })).toBeChecked();
});

test("every cosmetic changes what is seen or heard", async ({ player }) => {
  const { page } = player;
  await player.withoutWorker();
  await page.addInitScript(() => {
    // eslint-disable-next-line @typescript-eslint/unbound-method -- it is called with its `this`
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      document.body.dataset.wave = this.type;
      start.call(this, when);
    };
  });
  await page.clock.install();
  await page.goto("./#/looks");
  const slot = (name: string) => page.getByRole("group", { name }).getByRole("radio");
  await expect(page.getByRole("radio")).toHaveCount(17);

  async function differ(name: string, sense: () => Promise<unknown>): Promise<void> {
    const sensed = new Set<unknown>();
    // Backwards, to end on the default.
    const options = (await slot(name).all()).reverse();
    for (const option of options) {
      await option.check();
      sensed.add(await sense());
    }
    expect(sensed.size, name).toBe(options.length);
  }
  const body = page.locator("body");
  await differ("Background", async () => {
    await inspect(page, `background-${await page.locator("html").getAttribute("data-background")}`);
    return body.evaluate((body) => getComputedStyle(body).backgroundImage);
  });
  await differ("Sound", () => page.clock.runFor(10).then(() => body.getAttribute("data-wave")));
  await page.clock.pauseAt(Date.now() + 60_000);
  await differ("Tubes", () => picture(page, 50));
  await differ("Liquid", () => picture(page, 50));
  await page.emulateMedia({ reducedMotion: "no-preference" });
  // The demonstration's first pour is then in mid-flow.
  await differ("Pour", () => picture(page, 864).then(() => picture(page, 288)));
});

/** The board's pixels, some time from now. */
async function picture(page: Page, ms: number): Promise<string> {
  await page.clock.runFor(ms);
  return page.locator("canvas").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
}
