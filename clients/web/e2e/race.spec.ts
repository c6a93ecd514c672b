// Whole races, from Home to the results.

import { spawn } from "node:child_process";
import { expect } from "@playwright/test";
import { VARIATIONS } from "../src/words/names";
import { test } from "./fixtures";
import { PUZZLE, solution } from "./player";
import { binary, seatIdler } from "./server";

test.describe(() => {
  test.use({ grace: "100s" });

  test("two browsers race to the results, then race again @both", async ({ player, newPlayer }) => {
    const friend = await newPlayer();
    const link = await player.host();
    await player.page.getByLabel("Racers").selectOption("2");
    await friend.page.goto("./");
    const typed = link.slice(-6).toLowerCase().replace(/^.../, "$& ");
    await friend.page.getByLabel("Room code or link").fill(typed);
    await friend.button("Join").click();
    await friend.button("Ready").click();
    await player.button("Ready").click();

    await player.win();
    const first = player.puzzle();
    await expect(player.heading("Sorted!")).toBeVisible();
    const rivals = friend.page.getByRole("region", { name: "Racers" });
    await expect(rivals).toContainText(`${first.par ?? NaN} moves`);
    await expect(friend.tubes).toHaveCount(first.tubes.length);
    await friend.win();
    await expect(player.heading("You won!")).toBeVisible();
    await expect(friend.heading("You came 2nd")).toBeVisible();
    await expect(player.page.getByRole("img", { name: "3 of 3 stars" })).toHaveCount(3);

    await player.button("Rematch").click();
    await friend.sees("wants a rematch");
    await friend.button("Rematch").click();
    await friend.racing();
    await friend.seesMoves(0);
    expect(friend.puzzle().tubes).not.toEqual(first.tubes);
  });

  test("a Quick race is played to its results @desktop", async ({ player }) => {
    await player.page.goto("./");
    await player.button("Quick race").click();
    await player.win();
    const standings = player.page.getByRole("list", { name: "Standings" }).getByRole("listitem");
    await expect(standings).toHaveCount(2);
    await expect(standings.filter({ hasText: /you.*points/ })).toBeVisible();
  });

  test("a browser races decant-bot to the results", async ({ player, server }) => {
    const code = (await player.host()).slice(-6);
    const url = `${server.url.replace("http", "ws")}ws`;
    const options = ["--url", url, "--room", code, "--skill", "perfect"];
    const bot = spawn(binary("decant-bot"), ["play", ...options], { stdio: "ignore" });
    try {
      await player.start();
      await player.win();
      const standings = player.page.getByRole("list", { name: "Standings" });
      await expect(standings.getByRole("img", { name: "3 of 3 stars" })).toHaveCount(2);
      await expect(standings.getByText("bot", { exact: true })).toBeVisible();
    } finally {
      bot.kill();
    }
  });
});

test("one click on Quick race brings a bot, with under 200 KB of script", async ({ player }) => {
  await player.page.goto("./");
  await expect(player.tubes).toHaveCount(0);
  await player.button("Quick race").click();
  await player.racing();
  await expect(player.tubes).toHaveCount(6);
  await expect(player.page.getByText("bot", { exact: true })).toBeVisible();

  const scripts = await player.page.evaluate(() =>
    (performance.getEntriesByType("resource") as PerformanceResourceTiming[])
      .filter(({ name }) => name.endsWith(".js"))
      .map(({ name, encodedBodySize }) => ({ name, size: encodedBodySize })),
  );
  expect(scripts.find(({ name }) => name.includes("/worker-"))?.size).toBeGreaterThan(0);
  const bytes = scripts.reduce((sum, { size }) => sum + size, 0);
  expect(bytes).toBeLessThan(200_000);

  await player.button("Leave").click();
  await player.button("Forfeit").click();
  await player.button("Quick race").click();
  await expect(player.heading("Finding an opponent")).toBeVisible();
});

test("a cancelled ticket is not matched, and two that stand are", async ({ player, newPlayer }) => {
  const [second, third] = [await newPlayer(), await newPlayer()];
  await player.page.goto("./#/queue/2/medium");
  await expect.poll(() => player.heard.at(-1)?.type).toBe("queued");
  await player.button("Cancel").click();
  await expect.poll(() => player.heard.at(-1)?.type).toBe("left");
  await second.page.goto("./#/queue/2/medium");
  await third.page.goto("./#/queue/2/medium");
  await expect(second.tubes).toHaveCount(8);
  await expect(third.tubes).toHaveCount(8);
  await expect(player.button("Quick race")).toBeVisible();
});

for (const [variation, { name, about }] of Object.entries(VARIATIONS)) {
  if (variation === "classic") continue;
  test(`${name} is played to its end with no pour rejected @both`, async ({ player }) => {
    seatIdler(await player.host());
    await player.page.getByLabel("Variation").selectOption(variation);
    await player.sees(about);
    await player.start();
    await player.win();
    await expect(player.heading("You won!")).toBeVisible();
    expect(player.heard.filter(({ type }) => type === "reject" || type === "error")).toEqual([]);
    await player.button("Set up another race").click();
    await expect(player.heading("Your room")).toBeVisible();
  });
}

test("a latecomer is offered to watch, and sees the race out", async ({ player, newPlayer }) => {
  const late = await newPlayer();
  await player.race(PUZZLE);
  const pours = solution(PUZZLE);
  await late.page.goto(player.page.url());
  await late.page.getByRole("link", { name: "Watch instead" }).click();
  await player.pour(...pours.slice(0, 3));
  await late.sees("3 moves");
  await expect(late.tubes).toHaveCount(0);
  await player.pour(...pours.slice(3));
  await expect(late.heading(/ wins$/)).toBeVisible();
});

test("the host removes a player, and is told what is wrong with a puzzle", async ({
  player,
  newPlayer,
}) => {
  const friend = await newPlayer();
  await friend.page.goto(await player.host());
  await player.page.getByRole("button", { name: /^Remove / }).click();
  await expect(friend.button("Quick race")).toBeVisible();
  await friend.sees(/removed/);

  await player.page.getByText("Bring your own puzzle").click();
  const paste = async (text: string): Promise<void> => {
    await player.page.getByLabel("A tube a line").fill(text);
    await player.button("Use this puzzle").click();
  };
  await paste("red blue\nbleu red\n-");
  await player.sees("“blue” has 1, and “bleu” has 1");
  await paste("red blue\nblue red");
  await expect(player.page.locator(".banner")).toContainText(/sol(v|ution)/);
  await paste("red blue\nblue red\n-");
  await player.sees("Your puzzle is solvable");
});
