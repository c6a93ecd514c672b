// Levels, power-ups and the cosmetics that stars unlock.

import { expect, type Page } from "@playwright/test";
import { test } from "./fixtures";
import { Guest } from "./guest";
import { inspect } from "./inspect";
import { solution } from "./player";
import { clockAt } from "./server";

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
  await page.getByText("Your bests").click();
  await expect(player.link(/^Level 1 \d+ moves · [\d:.]+ · \d+ points/)).toBeVisible();
  await inspect(page, "campaign");
  await page.goto("./#/level/9");
  await player.sees("Level 9 is locked");
});

test("a world's power-ups are spent on a level, whose replay shows them", async ({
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
  await player.answer("Use it");
  await expect.poll(() => player.board(5)).not.toEqual(dealt);
  await use("Extra tube 2 left");
  await player.answer("Cancel");
  await use("Extra tube 2 left");
  await player.answer("Use it");
  await expect(player.tubes).toHaveCount(7);
  // Nothing has been poured, but there is something to lose.
  await player.button("Leave").click();
  await player.sees("and any power-up spent on it");
  await player.answer("Keep playing");
  await use("Hint 4 left");
  await player.sees(/^Pour \w+ from tube \d+ into/);
  await page.reload();
  await player.sees(/^Pour \w+ from tube \d+ into/);
  await use("Hint 3 left");
  await expect(page.getByRole("button", { name: "Hint 3 left" })).toBeVisible();
  await inspect(page, "level");
  await player.win();
  await player.link("Watch the replay").click();
  await page.getByRole("slider").press("End");
  await expect(
    page.getByRole("img", { name: /^(Tube \d: (empty|from the top, 5 \w+)(; )?){7}$/ }),
  ).toBeVisible();

  await player.link("Race this ghost").click();
  await player.sees("They used a Shuffle, so you get the board that it dealt them");
  const shuffled = player.puzzle().tubes.slice(0, 6);
  await player.button("Race this ghost").click();
  await expect(player.tubes).toHaveCount(6);
  expect(player.puzzle().tubes).toEqual(shuffled);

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

test.describe(() => {
  test.use({ now: "2027-01-06 09:00:00" });
  test("an unfinished level waits for hours, and swallows no link", async ({ player, server }) => {
    const { page } = player;
    await page.goto("./");
    await player.link(/^Campaign/).click();
    await player.link("Play level 1").click();
    await player.racing();
    await player.pour(...solution(player.puzzle()).slice(0, 1));
    await player.stored(1);
    await player.button("Leave").click();
    await player.link("Keep the board for later").click();
    await page.goto("about:blank");
    await server.restart(clockAt("2027-01-06 15:00:00"));

    // This link opens no socket, so that it makes no guest.
    await page.goto("./#/account/ABCD");
    await expect(page.getByLabel("Sign-in code")).toHaveValue("ABCD");
    for (const [link, heading] of [
      ["friends/ABCD", "Friends"],
      ["daily", "Daily challenge"],
    ] as const) {
      await page.goto("about:blank");
      player.heard.length = 0;
      await page.goto(`./#/${link}`);
      await expect.poll(() => player.heard.map(({ type }) => type)).toContain("room");
      await expect(page.getByRole("heading", { level: 1 })).toHaveText(heading);
    }
    await player.button("Start").click();
    await player.sees("You would lose your board in level 1");
    await inspect(page, "conflict");
    await player.button("Go back to it").click();
    await player.seesMoves(1);
    await player.pour(...solution(player.puzzle()).slice(1));
    await expect(player.heading("Solved!")).toBeVisible();
  });
});
