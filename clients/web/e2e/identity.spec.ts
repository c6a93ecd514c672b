// A browser never loses its player.

import { expect } from "@playwright/test";
import { test } from "./fixtures";
import { Guest } from "./guest";
import { inspect } from "./inspect";

test.use({ plain: true });

const WRONG_DATA = { DECANT_DATA_DIR: "elsewhere" };

test("a start on the wrong data says what happened, and the player comes back after it", async ({
  newPlayer,
  server,
}) => {
  const player = await newPlayer((await Guest.veteran(server, "Ada")).token);
  await player.page.goto("./");
  await player.sees("You are Ada");
  await server.restart(WRONG_DATA);
  await player.sees("This server doesn't know Ada, so you are a new guest");
  await inspect(player.page, "unknown-player");
  await player.page.reload();
  await player.sees("Level by level");
  await server.restart();
  await player.sees("The server knows you again. You are Ada.");
  await player.sees("1 level done");
});

test("if the server knows both and the guest has played too, the page asks, and keeps both", async ({
  newPlayer,
  server,
}) => {
  const [ada, guest] = [await Guest.veteran(server, "Ada"), await Guest.veteran(server, "Guest")];
  const player = await newPlayer(guest.token);
  await player.page.goto("./");
  await player.sees("You are Guest");
  // As after a restore that brought Ada back into the guest's data.
  const missing = JSON.stringify({
    players: [{ token: ada.token, name: "Ada", blank: false, missing: true }],
  });
  await player.page.evaluate(
    (missing) => localStorage.setItem("decant:/:other-players", missing),
    missing,
  );
  await player.page.reload();
  await expect(player.heading("Your earlier player is back")).toBeVisible();
  await inspect(player.page, "earlier-player");
  await player.answer("Be Ada again");
  await player.sees("You are Ada");
  await player.link("Profile").click();
  await player.link(/Your data/).click();
  await player.sees("1 game played");
  await inspect(player.page, "other-players");
  await player.button("Switch to Guest").click();
  await expect(player.heading("Guest")).toBeVisible();
});

test("the cookie brings the player back after script storage is wiped, on plain HTTP", async ({
  player,
  server,
}) => {
  const { page } = player;
  await page.goto(server.url.replace("127.0.0.1", "decant.test"));
  await player.button("Choose a name").click();
  await page.getByLabel("Name", { exact: true }).fill("Ada");
  await player.button("Save").click();
  await player.sees("You are Ada");
  await expect
    .poll(() => page.context().cookies())
    .toMatchObject([{ httpOnly: true, sameSite: "Strict", secure: false }]);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await player.sees("You are Ada");
});

test("a sign-in link asks before it replaces a player, even with no socket yet", async ({
  newPlayer,
  server,
}) => {
  const [ada, ben] = [await Guest.veteran(server, "Ada"), await Guest.veteran(server, "Ben")];
  const { code } = await ben.ask<{ code: string }>("POST", "me/transfer");
  const player = await newPlayer(ada.token);
  let cut = true;
  await player.page.routeWebSocket(/ws$/, (page) => {
    if (cut) void page.close();
    else page.connectToServer();
  });
  await player.page.goto(`./#/account/${code}`);
  await player.button("Sign in").click();
  await expect(player.heading("Replace this player?")).toBeVisible();
  cut = false;
  await player.answer("Replace");
  await expect(player.heading("Ben")).toBeVisible();
  await player.link(/Your data/).click();
  await expect(player.button("Switch to Ada")).toBeVisible();
});

test("a deletion on another device is named, and leaves nothing of the player on show", async ({
  newPlayer,
  server,
}) => {
  const ada = await Guest.named(server, "Ada");
  const player = await newPlayer(ada.token);
  const { page } = player;
  await page.goto("./#/level/1");
  await player.win();
  await expect(player.heading("Solved!")).toBeVisible();
  await page.evaluate(() => localStorage.setItem("decant:/:outfit", '{"background":"ocean"}'));
  await page.reload();
  await expect(player.heading("Solved!")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("data-background", "ocean");

  await ada.ask("DELETE", "me");
  await player.sees("Your player has been deleted");
  await player.sees("No sign-up");
  await expect(page.locator("html")).toHaveAttribute("data-background", "lab");
  await expect(page.locator("body")).not.toContainText(/Ada|Go back to/);
  await expect.poll(() => page.context().cookies()).toEqual([]);
});

test("what the first release stored in a browser still opens", async ({ player, server }) => {
  const { page } = player;
  const ada = await Guest.veteran(server, "Ada");
  const stored = {
    token: ada.token,
    settings:
      '{"theme":"dark","sound":false,"haptics":true,"marks":false,"calm":true,"shortcuts":true}',
    outfit: '{"tube":"glass","background":"ocean","liquid":"flat","pour":"tilt","sound":"water"}',
    taught: "yes",
    dismissed: "a1",
  };
  await page.goto("./healthz");
  await page.evaluate((stored) => {
    for (const [key, value] of Object.entries(stored))
      localStorage.setItem(`decant:/:${key}`, value);
  }, stored);
  await page.goto("./#/settings");
  await expect(page.getByRole("radio", { name: "Dark" })).toBeChecked();
  await expect(page.getByRole("switch", { name: "Sound" })).not.toBeChecked();
  await expect(page.getByRole("switch", { name: "Less motion" })).toBeChecked();
  await expect(page.locator("html")).toHaveAttribute("data-background", "ocean");
  await player.link("Home").click();
  await player.sees("You are Ada");
  await player.sees("1 level done");
  await expect(player.link("How to play")).toBeVisible();
  await expect.poll(() => page.context().cookies()).toHaveLength(1);
});
