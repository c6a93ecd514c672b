// What a player sees of the operator: a password, announcements, closed rooms, names and bans.

import { expect } from "@playwright/test";
import { test } from "./fixtures";
import { inspect } from "./inspect";
import { type Player, PUZZLE } from "./player";

test.use({ plain: true });

function idOf({ heard }: Player): string {
  return heard.find((message) => message.type === "welcome")?.player.id ?? "";
}

test.describe(() => {
  test.use({ access: 'password = "open sesame"' });

  test("a private server asks once, then follows the invitation", async ({
    player,
    newPlayer,
    server,
  }) => {
    const enter = async ({ page }: Player, password: string): Promise<void> => {
      await page.getByLabel("Password").fill(password);
      await page.keyboard.press("Enter");
    };
    await player.page.goto("./");
    await player.button("Create a room").click();
    await enter(player, "open says me");
    await expect(player.page.getByRole("alert")).toHaveText("That is not this server's password.");
    await inspect(player.page, "password");
    await enter(player, "open sesame");

    const friend = await newPlayer();
    await friend.page.goto(await player.page.getByLabel("Invitation link").inputValue());
    await enter(friend, "open sesame");
    await expect(friend.heading("Racers 2 of")).toBeVisible();

    // The token is enough from now on, for the socket and for HTTP.
    await friend.page.goto("./#/daily");
    await friend.page.reload();
    await expect(friend.button("Start")).toBeVisible();
    expect(await friend.page.evaluate(() => JSON.stringify(localStorage))).not.toContain("sesame");

    await server.restart({ DECANT_ACCESS_PASSWORD: "close sesame" });
    await enter(friend, "close sesame");
    await expect(friend.button("Start")).toBeVisible();
    expect(
      new Set(friend.heard.flatMap((m) => (m.type === "welcome" ? m.player.id : []))).size,
    ).toBe(1);
  });
});

test("announcements are heard and put away, and a closed room says why", async ({
  player,
  server,
}) => {
  const { page } = player;
  const status = page.getByRole("status").filter({ hasText: "Announcement:" });
  await player.race(PUZZLE);
  await server.admin("announce", "Back at <b>two</b> o'clock, after an upgrade. ".repeat(5));
  await expect(status).toContainText("Back at <b>two</b>");
  await inspect(page, "announcement");
  await player.button("Dismiss").click();
  await page.reload();
  await expect
    .poll(() => player.heard.filter(({ type }) => type === "announcement"))
    .toHaveLength(2);
  await player.racing();
  await expect(status).toHaveCount(0);
  await server.admin("announce", "Make that three.");
  await expect(status).toContainText("Make that three.");
  await server.admin("announce", "--withdraw");
  await expect(status).toHaveCount(0);

  await server.admin("close", page.url().slice(-6));
  await player.sees(/^The server's operator .*closed the room/);
  await server.admin("drain");
  await player.button("Quick race").click();
  await expect(player.button("Try again")).toBeVisible();
  expect(player.heard.at(-1)).toMatchObject({ code: "draining" });
  await inspect(page, "draining");
});

test.describe(() => {
  test.use({ access: 'refused_names = ["rude"]' });

  test("a refused name is explained, and the operator's choice shows", async ({
    player,
    server,
  }) => {
    await player.page.goto("./");
    await player.button("Choose a name").click();
    await player.page.getByLabel("Name", { exact: true }).fill("Rude");
    await player.button("Save").click();
    await player.sees("That name isn't allowed on this server");
    await player.button("Cancel").click();
    await player.button("Create a room").click();
    await expect(player.heading("Your room")).toBeVisible();
    await server.admin("rename", idOf(player), "Polite");
    await player.sees("Your name is now Polite.");
    await player.link("Home").click();
    await player.sees("You are Polite");
    await player.link("Inbox, 1 unread").click();
    await player.sees("The server's operator changed your name to Polite");
  });
});

test("a banned player is told, and the page stops knocking", async ({ player, server }) => {
  const { page } = player;
  let sockets = 0;
  page.on("websocket", () => (sockets += 1));
  await page.clock.install();
  await player.host();
  const banned = player.heading("You are banned from this server");
  await server.admin("ban", idOf(player));
  await expect(banned).toBeVisible();
  await page.clock.runFor(30_000);
  await page.reload();
  await expect(banned).toBeVisible();
  await page.clock.runFor(30_000);
  await inspect(page, "banned");
  const download = page.waitForEvent("download");
  await player.button("Export").click();
  await download;
  expect(sockets).toBe(2);

  await server.admin("unban", idOf(player));
  await player.button("Check again").click();
  await expect(player.button("Quick race")).toBeVisible();
  await player.sees("You are ");
});
