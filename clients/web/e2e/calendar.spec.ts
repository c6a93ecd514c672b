// Midnight and the end of a week, reached by starting the server again at a later time.

import { expect } from "@playwright/test";
import { test } from "./fixtures";
import { Guest } from "./guest";
import { inspect } from "./inspect";
import { clockAt } from "./server";

test.use({ plain: true });

test.describe(() => {
  test.use({ now: "2027-01-06 23:58:00" });
  test("Reset after midnight says what it would cost, and finishing keeps the streak", async ({
    player,
    server,
  }) => {
    const { page } = player;
    await page.goto("./");
    await player.link(/Daily challenge/).click();
    await player.button("Start").click();
    await page.getByRole("button", { name: /^Reset/ }).click();
    await player.sees("It costs only the first-try bonus");

    await server.restart(clockAt("2027-01-07 00:00:05"));
    await expect.poll(() => player.heard.filter(({ type }) => type === "welcome")).toHaveLength(2);
    await player.answer("Reset");
    await player.sees("A new attempt would be an archive attempt");
    await inspect(page, "reset-after-midnight");
    await player.answer("Keep playing");
    await player.win();
    await player.sees("1-day streak");
    await player.sees("another attempt earns no rank");

    await player.link("Back").click();
    await player.link("Archive").first().click();
    await player.link("Today's challenge").click();
    await player.button("Start").click();
    await player.win();
    await player.sees("2-day streak");

    await server.restart(clockAt("2027-01-09 12:00:00"));
    await page.goto("./");
    await player.link("Inbox, 1 unread").click();
    await player.sees("Your streak of 2 days has ended");
  });
});

test.describe(() => {
  test.use({ now: "2027-01-10 22:00:00" });
  test("the weekly tells each entrant what it will pay, and then what it paid", async ({
    newPlayer,
    server,
  }) => {
    const me = await Guest.named(server, "Me");
    me.send({ type: "start_challenge", kind: "weekly" });
    await me.reaches("racing");
    me.send({ type: "hint" });
    await me.next("hint");
    await me.play({ type: "start_challenge", kind: "weekly" });
    const ada = await Guest.named(server, "Ada");
    await ada.play({ type: "start_challenge", kind: "weekly" });
    const player = await newPlayer(me.token);
    const { page } = player;
    await page.goto("./");
    await player.link(/Weekly challenge/).click();
    // They are on the Fastest board, but a hint has kept them off the one that pays.
    await player.sees("You are not on that board. If the week ended now, you would earn 50 coins.");
    await expect(page.getByRole("main")).not.toContainText(/1st|2nd/);

    await server.restart(clockAt("2027-01-11 01:00:00", 10));
    // It pays within two of its minutes.
    await expect
      .poll(() => me.ask("GET", "me/inbox"), { timeout: 60_000 })
      .toMatchObject({ unread: 1 });
    await player.link("Home").click();
    await player.link("Inbox, 1 unread").click();
    await player.sees("Week 1, 2027 has ended, and paid you 50 coins.");
    await inspect(page, "inbox");
    await player.link("Home").click();
    await expect(page.getByLabel("Inbox", { exact: true })).toBeVisible();
    await player.link(/Weekly challenge/).click();
    await player.link(/Last week/).click();
    await player.sees("You were paid 50 coins.");
    await inspect(page, "last-week");
    await expect(page.getByRole("main")).not.toContainText("If the week ended now");
    await player.link(/Leaderboard/).click();
    await player.sees("Top 10 · 1,000 coins");
    await player.link("The challenge").click();
    await player.link("This week").click();
    await player.sees("Week 2, 2027");

    const winner = await newPlayer(ada.token);
    await winner.page.goto("./#/weekly/2027-W01");
    await winner.sees("You are 1st on that board. You were paid 1,000 coins.");
    await winner.link(/Leaderboard/).click();
    await winner.sees("1 solver.");
    await expect(winner.page.getByRole("main")).not.toContainText("If the week ended now");
  });
});
