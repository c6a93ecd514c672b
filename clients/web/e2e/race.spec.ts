// Whole races, from Home to the results.

import { spawn } from "node:child_process";
import { brotliCompressSync } from "node:zlib";
import { expect } from "@playwright/test";
import { test } from "./fixtures";
import { binary, ENV, seatIdler } from "./server";
import { LANGUAGES } from "./wording";

test.describe(() => {
  test.use({ grace: "100s" });

  test("two browsers race to the results, then race again @both", async ({ player, newPlayer }) => {
    const friend = await newPlayer();
    const link = await player.host();
    await player.page.getByLabel("Racers").selectOption("2");
    await friend.page.goto("./");
    const typed = link.slice(-6).toLowerCase().replace(/^.../, "$& ");
    await friend.page.getByLabel("Code or link").fill(typed);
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
    await expect(player.standings).toHaveCount(2);
    await expect(player.standings.filter({ hasText: /you.*points/ })).toBeVisible();
  });

  test("a browser races decant-bot to the results", async ({ player, server }) => {
    const code = (await player.host()).slice(-6);
    const url = `${server.url.replace("http", "ws")}ws`;
    const options = ["--url", url, "--room", code, "--skill", "perfect"];
    const bot = spawn(binary("decant-bot"), ["play", ...options], { stdio: "ignore", env: ENV });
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

test("one click on Quick race brings a bot, with under 143 KB of script", async ({ player }) => {
  await player.page.goto("./");
  await expect(player.tubes).toHaveCount(0);
  await player.button("Quick race").click();
  await player.racing();
  await expect(player.tubes).toHaveCount(6);
  await expect(player.page.getByText("bot", { exact: true })).toBeVisible();

  const scripts = await player.page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .map(({ name }) => name)
      .filter((name) => /\.(js|ftl)$/.test(name)),
  );
  expect(scripts.join()).toContain("/worker-");
  const weigh = async (url: string): Promise<number> =>
    brotliCompressSync(await (await player.page.request.get(url)).body()).length;
  const [text = "", ...more] = scripts.filter((url) => url.endsWith(".ftl"));
  expect(more).toEqual([]);
  let bytes = 0;
  for (const url of new Set(scripts)) if (url !== text) bytes += await weigh(url);
  for (const language of LANGUAGES) {
    const words = await weigh(text.replace("/en/", `/${language}/`));
    expect(bytes + words, `with the text in ${language}`).toBeLessThan(143_000);
  }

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

for (const [name, about] of [
  ["Ball sort", "Each move takes one ball."],
  ["Locked tubes", "Some tubes open only as"],
  ["Mystery", "Colours stay hidden"],
  ["Extra long", "Taller tubes"],
  ["Timed", "A tight time limit"],
  ["Limited moves", "Few pours to spare"],
] as const) {
  test(`${name} is played to its end with no pour rejected`, async ({ player }) => {
    seatIdler(await player.host());
    await player.page.getByLabel("Variation").selectOption(name);
    await player.sees(about);
    await player.start();
    await player.win();
    await expect(player.heading("You won!")).toBeVisible();
    expect(player.heard.filter(({ type }) => type === "reject" || type === "error")).toEqual([]);
    await player.button("Set up another race").click();
    await expect(player.heading("Your room")).toBeVisible();
  });
}
