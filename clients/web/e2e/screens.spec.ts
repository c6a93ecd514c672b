// The screens that no other test inspects.

import { expect } from "@playwright/test";
import { test } from "./fixtures";
import { findFaults, inspect } from "./inspect";
import { PUZZLE, solution } from "./player";

test.use({ grace: "100s", plain: true });

test("the screens outside a room have no fault @both", async ({ player }) => {
  for (const [screen, hash, heading] of [
    ["home", "", "Decant"],
    ["learn", "learn", "How to play"],
    ["settings", "settings", "Settings"],
    ["queue", "queue/4/hard", "Finding opponents"],
    ["refused", "room/K7MX3D", "That didn't work"],
    ["no-replay", "replay/gone", "Replay"],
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
  await player.sees("The results come when the others are done.");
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

test("the check of contrast sees the page's gradient", async ({ player }) => {
  const { page } = player;
  await page.goto("./");
  await expect(player.button("Quick race")).toBeVisible();
  expect(await findFaults(page)).toEqual([]);
  await page.evaluate(() => document.documentElement.style.setProperty("--glow", "#535979"));
  expect((await findFaults(page)).join()).toContain("One puzzle. First to sort it wins.");
});

test("every screen outside a game is reached from Home by links and buttons", async ({
  player,
}) => {
  const paths: [string, ...(string | RegExp)[]][] = [
    ["How to play", "Try it"],
    ["Settings", "Settings"],
    ["Ratings", "See the ratings"],
    ["Campaign", /^Campaign/],
    ["Weekly challenge", /^Weekly/],
    ["Archive", /^Daily/, /^Archive/],
    ["Leaderboard", /^Daily/, /^Leaderboard/],
    ["Solution", /^Daily/, "See the solution"],
    ["Looks and sounds", "Profile", "Looks and sounds"],
    ["Friends", "Profile", "Friends"],
    ["Your data", "Profile", "Your data"],
    ["Inbox", "Profile", "Inbox"],
  ];
  const title = player.page.getByRole("heading", { level: 1 });
  await player.page.goto("./");
  for (const [screen, ...links] of paths) {
    for (const link of links) await player.link(link).click();
    await expect(title).toHaveText(screen);
    // And each has a way back.
    for (
      let step = await title.textContent();
      step !== "Decant";
      step = await title.textContent()
    ) {
      await player.page.locator(".bar > a").first().click();
      await expect(title).not.toHaveText(new RegExp(`^(${step ?? ""}|Loading)$`));
    }
  }
});
