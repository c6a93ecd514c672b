// The daily, its archive and the weekly, from Home to the leaderboard.

import { expect } from "@playwright/test";
import type { Archive, Friends } from "decant-client/protocol/api";
import { test } from "./fixtures";
import { Guest } from "./guest";
import { inspect } from "./inspect";
import { solution } from "./player";

test.use({ plain: true });

test("the daily is solved after a hint and a reset, and ranked live @both", async ({
  player,
  server,
}) => {
  const { page } = player;
  await page.goto("./");
  await player.link(/Daily challenge/).click();
  await player.sees("Start a streak");
  await inspect(page, "daily");
  await player.button("Start").click();
  await page.getByRole("button", { name: "Hint Free" }).click();
  await player.button("Show it").click();
  await player.sees(/^Pour \w+ from tube \d+ into/);
  await page.reload();
  await player.sees(/^Pour \w+ from tube \d+ into/);
  // The hint names tubes by number, so even a phone shows them.
  await expect(page.locator(".tube-number:visible")).toHaveCount(await player.tubes.count());
  await inspect(page, "attempt");
  await player.pour(...solution(player.puzzle()).slice(0, 1));
  await page.getByRole("button", { name: "Hint 50 coins" }).click();
  await player.sees("That costs 50 coins, and you have 0.");

  await player.stored(1);
  await page.reload();
  await player.seesMoves(1);
  await page.getByRole("button", { name: /^Reset/ }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Reset" }).click();
  await player.seesMoves(0);
  await player.win();
  await expect(player.heading("Solved!")).toBeVisible();
  await player.sees("1-day streak: +10 coins");
  await player.sees("You are 1st of 1");
  await inspect(page, "solved");
  await player.button("Share").click();
  await expect(page.getByLabel("Message")).toHaveValue(
    /^Decant daily, .*\n[★☆]{3} [\d:.]+ · \d+ moves \(par \d+\)\nhttp:.*#\/daily\/\d{8}$/,
  );
  await inspect(page, "share");
  await player.button("Close").click();

  await player.link(/Leaderboard/).click();
  const rows = page.getByRole("list", { name: "Ranks" }).getByRole("listitem");
  await expect(rows).toHaveText([/you.*1 hint/]);
  await (await Guest.named(server, "Ada")).play({ type: "start_challenge", kind: "daily" });
  await expect(rows.filter({ hasText: "Ada" })).toBeVisible();
  await inspect(page, "leaderboard");
  await page.getByRole("radio", { name: "Friends" }).check();
  await expect(rows).toHaveText([/you/]);
  await page.getByRole("radio", { name: "Around me" }).check();
  await expect(rows).toHaveCount(2);
  await page.getByRole("radio", { name: "No hints" }).check();
  await player.sees("You are not on this board");
  await page.goBack();
  await expect(player.heading("Solved!")).toBeVisible();
});

test("today and the archive give all eight categories, each played to its end", async ({
  player,
}) => {
  const { page } = player;
  const [played, past] = [new Set<unknown>(), page.getByRole("navigation").getByRole("link")];
  for (let day = 0; day <= 7; day += 1) {
    await page.goto(day < 7 ? "./#/archive" : "./#/daily");
    if (day < 7) {
      await expect(past.filter({ hasText: "Unsolved" })).toHaveCount(7 - day);
      if (day === 3) await inspect(page, "archive");
      await past.nth(day).click();
    }
    await player.button("Start").click();
    await expect(page.getByRole("list", { name: "Rules" })).not.toBeEmpty();
    const category = player.heard.findLast((heard) => heard.type === "room")?.challenge?.category;
    played.add(category);
    if (category === "pattern" || process.env.DECANT_SHOTS) await inspect(page, `${category}`);
    await player.win();
    await expect(player.heading("Solved!")).toBeVisible();
  }
  expect(played.size).toBe(8);
  expect(player.heard.filter(({ type }) => type === "reject" || type === "error")).toEqual([]);
});

test("the weekly shows its tiers, and a friend's run once ranking is given up", async ({
  newPlayer,
  server,
}) => {
  const [me, ada] = [await Guest.named(server, "Me"), await Guest.named(server, "Ada")];
  await me.ask("POST", "me/friends", await ada.ask<Friends>("POST", "me/friend_code"));
  const { replay } = await ada.play({ type: "start_challenge", kind: "weekly" });
  const player = await newPlayer(me.token);
  const { page } = player;
  await page.goto(`./#/replay/${replay}`);
  await expect(player.heading("This is a run of an open challenge")).toBeVisible();
  await player.link("Weekly challenge").click();
  await player.sees("Weekly Champion");
  await inspect(page, "weekly");
  await player.button("Start").click();
  await player.button("Leaderboard").click();
  await player.sees("Top 10 · 1,000 coins");
  await inspect(page, "glance");
  await player.button("Back to the puzzle").click();
  await player.win();
  await player.sees("New badge: First Try");

  await player.link("Watch the replay").click();
  await player.button("Give up ranking").click();
  await player.button("Give it up").click();
  await player.sees("100% accurate");
  await page.getByLabel("Compare with").selectOption("Ada");
  await expect(page.locator(".side")).toHaveText([/^Me/, /^Ada/]);
});

test("running out of moves offers another try, and the solution for coins", async ({
  newPlayer,
  server,
}) => {
  const me = await Guest.named(server, "Me");
  const { challenges } = await me.ask<Archive>("GET", "challenges/archive");
  const limited = challenges.find(({ challenge: { category } }) =>
    ["clear_in_one", "minimum_moves"].includes(category ?? ""),
  );
  await me.play({ type: "start_challenge", kind: "daily" });
  const player = await newPlayer(me.token);
  await player.page.goto(`./#/daily/${limited?.challenge.id ?? ""}`);
  await player.button("Start").click();
  await player.racing();
  const puzzle = player.puzzle();
  const first = solution(puzzle).slice(0, 1);
  for (let left = puzzle.rules?.move_limit ?? 0; left > 0; left -= 1) {
    await player.pour(...first);
    // The last moment at which it can still be won.
    if (left === puzzle.par) {
      await player.button("Restart").click();
      await player.sees("Restart gives no moves back");
      await player.answer("Keep playing");
    }
    if (left > 1) await player.button("Undo").click();
  }
  await expect(player.button("Try again")).toBeVisible();
  await expect(player.heading("No moves left")).toBeVisible();
  await inspect(player.page, "failed");

  await player.link("See the solution").click();
  await player.button("Pay and watch").click();
  await player.page.getByRole("slider").press("End");
  await player.sees(`${puzzle.par ?? NaN} moves`);
  await inspect(player.page, "solution");
  await player.page.goBack();
  await player.button("Try again").click();
  await player.seesMoves(0);
});

test.describe(() => {
  // A challenge's five minutes pass in ten seconds.
  test.use({ haste: 30 });

  test("a clock that runs out says so, and offers another try with a hint", async ({ player }) => {
    await player.page.goto("./#/daily");
    await player.button("Start").click();
    await expect(player.page.getByRole("timer")).toContainText("Time left");
    await expect(player.heading("Time's up")).toBeVisible();
    await inspect(player.page, "time-up");
    await player.button("With a hint Free").click();
    await player.button("Show it").click();
    await player.sees(/^Pour \w+ from tube \d+ into/);
    await player.seesMoves(0);

    await expect(player.heading("Time's up")).toBeVisible();
    await player.button("With a hint 50 coins").click();
    await player.sees("A hint costs 50 coins, and you have 0.");
    await expect(player.heading("Time's up")).toBeVisible();
  });
});

test("after giving up ranking, the card promises no coins", async ({ player, server }) => {
  await (await Guest.named(server, "Ada")).play({ type: "start_challenge", kind: "daily" });
  await player.page.goto("./");
  await player.link(/Daily challenge/).click();
  await expect(player.page.getByRole("main")).toContainText(/\d more coins/);
  await player.link(/Leaderboard/).click();
  await player.button("Watch their runs").click();
  await player.button("Give up ranking").click();
  await player.answer("Give it up");
  await expect(player.link("Watch Ada")).toBeVisible();
  await player.link("The challenge").click();
  await player.sees("still adds a day, but pays nothing");
  await expect(player.page.getByRole("main")).not.toContainText(/\d (more )?coins/);
});

test("Around me brings the player's own row into sight", async ({ player, server }) => {
  await player.page.goto("./#/daily");
  await player.button("Start").click();
  await player.racing();
  const pours = solution(player.puzzle());
  for (let rival = 0; rival < 14; rival += 1) {
    const guest = await Guest.named(server, `Rival ${rival}`);
    guest.send({ type: "start_challenge", kind: "daily" });
    await guest.reaches("racing");
    guest.move(pours);
    await guest.next("results");
  }
  await player.pour(...pours);
  await player.link(/Leaderboard/).click();
  await player.page.getByRole("radio", { name: "Around me" }).check();
  await expect(player.page.locator("[data-you=true]")).toContainText("15");
  await expect(player.page.locator("[data-you=true]")).toBeInViewport({ ratio: 1 });
});
