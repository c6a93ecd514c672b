// Every screen, checked by axe in both themes. DECANT_SHOTS names a folder for their pictures.

import { expect, type Page } from "@playwright/test";
import axe from "axe-core";
import { test } from "./fixtures";
import { PUZZLE, solution } from "./player";

async function inspect(page: Page, screen: string): Promise<void> {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    // Only contrast depends on the theme.
    const options = colorScheme === "dark" ? { runOnly: ["color-contrast"] } : {};
    const faults = await page.evaluate(async (options) => {
      // The page's glow is a gradient, on which axe can't judge contrast.
      document.body.style.backgroundImage = "none";
      const { violations } = await (window as unknown as { axe: typeof axe }).axe.run(options);
      document.body.style.backgroundImage = "";
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    }, options);
    expect.soft(faults, `${screen}, ${colorScheme}`).toEqual([]);
    const folder = process.env.DECANT_SHOTS;
    const name = `${screen}-${test.info().project.name}-${colorScheme}`;
    if (folder) await page.screenshot({ path: `${folder}/${name}.png` });
  }
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect.soft(width, `${screen} doesn't scroll sideways`).toBe(page.viewportSize()?.width);
}

test.use({ grace: "100s" });

test.beforeEach(async ({ player, isMobile }) => {
  if (isMobile) await player.page.setViewportSize({ width: 320, height: 568 });
});

test("the screens outside a room have no fault @both", async ({ player }) => {
  for (const [screen, hash, heading] of [
    ["home", "", "Decant"],
    ["learn", "learn", "How to play"],
    ["settings", "settings", "Settings"],
    ["queue", "queue/4/hard", "Finding opponents"],
    ["refused", "room/K7MX3D", "That didn't work"],
    ["missing", "nowhere", "There is nothing at this link"],
  ] as const) {
    await player.page.goto(`./#/${hash}`);
    await expect(player.heading(heading)).toBeVisible();
    await inspect(player.page, screen);
  }
});

test("the screens of a race have no fault @both", async ({ player, newPlayer }) => {
  const [friend, spectator] = [await newPlayer(), await newPlayer()];
  const link = await player.host(PUZZLE);
  await friend.page.goto(link);
  await spectator.page.goto(link.replace("room", "watch"));
  await expect(player.heading("Racers 2 of")).toBeVisible();
  await inspect(player.page, "lobby");

  await player.start();
  const pours = solution(PUZZLE);
  await player.pour(...pours.slice(0, -2));
  await inspect(player.page, "race");
  await inspect(spectator.page, "watching");
  await player.pour(...pours.slice(-2));
  await expect(player.button("Leave without waiting")).toBeVisible();
  await inspect(player.page, "finished");
  await friend.button("Leave").click();
  await inspect(friend.page, "leaving");
  await friend.button("Forfeit").click();
  await expect(player.heading("You won!")).toBeVisible();
  await inspect(player.page, "results");
});

test("the countdown has no fault", async ({ player }) => {
  // Holding back the start keeps the countdown on screen for as long as axe needs.
  await player.page.routeWebSocket(/ws$/, (page) => {
    page
      .connectToServer()
      .onMessage((text) => String(text).includes('"racing"') || page.send(text));
  });
  await player.host();
  await player.addBots(1);
  await player.button("Start now").click();
  await expect(player.heading("Get ready")).toBeVisible();
  await inspect(player.page, "countdown");
});

test("settings take effect, and outlast a reload", async ({ player: { page } }) => {
  await page.goto("./#/settings");
  await page.getByLabel("Dark").check();
  await page.getByRole("switch", { name: "Sound" }).uncheck();
  await page.reload();
  await expect(page.getByRole("switch", { name: "Sound" })).not.toBeChecked();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(13, 16, 35)");
});
