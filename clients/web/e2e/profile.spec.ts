// Names, ratings, friends, and a player's own data.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import type { Export, Friends } from "decant-client/protocol/api";
import { test } from "./fixtures";
import { Guest } from "./guest";
import { inspect } from "./inspect";
import { solution } from "./player";

test.use({ plain: true, countdown: "0s" });

const RATED = { type: "queue", players: 2, difficulty: "easy" } as const;
const MARKUP = "<b>Ada</b> & co";

test("a name is chosen at Home or in a lobby, and stays text", async ({ player, newPlayer }) => {
  const friend = await newPlayer();
  await player.page.goto("./");
  await player.button("Choose a name").click();
  await player.page.getByLabel("Name", { exact: true }).fill("x".repeat(33));
  await player.button("Save").click();
  await player.sees("That name is too long: the most is 32 characters");
  await inspect(player.page, "rename");
  await player.page.getByLabel("Name", { exact: true }).fill(MARKUP);
  await player.button("Save").click();
  await player.sees(`You are ${MARKUP}`);

  await friend.page.goto(await player.host());
  await friend.sees(MARKUP);
  await friend.button("Change name").click();
  await friend.page.getByLabel("Name", { exact: true }).fill("Grace");
  await friend.button("Save").click();
  await expect(player.button("Manage Grace")).toBeVisible();
  await expect(friend.heading("Lobby")).toBeVisible();
});

test("a rated race moves the rating, which the profile charts @both", async ({
  newPlayer,
  server,
}) => {
  const [me, ada] = [await Guest.named(server, "Me"), await Guest.named(server, "Ada")];
  // Ten races end the provisional spell.
  for (let race = 0; race < 10; race += 1) await Promise.all([me.play(RATED), ada.play(RATED)]);
  const player = await newPlayer(me.token);
  await player.page.goto("./#/ratings");
  const rows = player.page.getByRole("list", { name: "Ranks" }).getByRole("listitem");
  await expect(rows).toHaveText([/^1.*10 races/, /^2.*10 races/]);
  await inspect(player.page, "ratings");
  await player.link("Find a rated race").click();
  ada.send(RATED);
  // A rating moves only between two who both take part.
  await ada.reaches("racing");
  await player.racing();
  ada.move(solution(player.puzzle()).slice(0, 1));
  await ada.next("ack");
  await player.win();
  await player.sees(/^Rating \d+ \(\+\d+\)$/);
  await player.page.goto("./#/profile");
  await expect(
    player.page.getByRole("img", { name: /^Rating after each race: \d+, \d+/ }),
  ).toBeVisible();
  await expect(player.link(/^Race \d\w\w of 2/)).toHaveCount(10);
  await inspect(player.page, "profile");
});

test("a friend is added by their link, raced as a ghost, and removed", async ({
  player,
  server,
}) => {
  const ada = await Guest.named(server, "Ada");
  await ada.play({ type: "start_level", level: 1 });
  const { code } = await ada.ask<Friends>("POST", "me/friend_code");
  await player.page.goto(`./#/friends/${code ?? ""}`);
  await player.button("Add").click();
  await player.sees("3 stars");
  await inspect(player.page, "friends");
  await player.page.getByLabel("Their friend code").fill("nonsense");
  await player.button("Add").click();
  await player.sees("No player has that friend code");

  await player.link("Race the ghost of Ada").click();
  await expect(player.heading("Can you beat Ada?")).toBeVisible();
  await player.page.goBack();
  await player.button("Remove Ada").click();
  await player.button("Remove").click();
  await expect(player.button("Remove Ada")).toBeHidden();
  expect((await ada.ask<Friends>("GET", "me/friends")).friends).toEqual([]);
});

test("a player moves to another device, exports their data, and deletes it", async ({
  newPlayer,
  server,
}) => {
  const me = await Guest.named(server, "Ada");
  await me.play({ type: "start_level", level: 1 });
  const [old, next] = [await newPlayer(me.token), await newPlayer()];
  await old.page.goto("./#/profile");
  await old.link(/Your data/).click();
  await old.button("Get a code").click();
  const link = await old.page.getByLabel("Sign-in link").inputValue();
  await inspect(old.page, "account");
  await next.page.goto(link);
  await next.button("Sign in").click();
  await expect(next.heading("Ada")).toBeVisible();
  await expect(old.heading("You are playing somewhere else")).toBeVisible();

  await next.link(/Your data/).click();
  const download = next.page.waitForEvent("download");
  await next.button("Export").click();
  const file = readFileSync(await (await download).path(), "utf8");
  expect((JSON.parse(file) as Export).profile).toMatchObject({ player: { name: "Ada" }, stars: 3 });

  await next.button("Delete").click();
  await next.button("Delete for good").click();
  await next.sees("No sign-up");
  await old.sees("The server no longer knows your player");
  await old.sees("No sign-up");
  await expect(me.ask("GET", "me")).rejects.toThrow("unknown_token");
});

test("a screen that can't reach the server says so, and tries again", async ({ player }) => {
  await player.page.route("**/api/v1/me/campaign", (route) => route.abort(), { times: 1 });
  await player.page.goto("./#/campaign");
  await player.sees("The server can't be reached");
  await player.button("Try again").click();
  await expect(player.link("Play level 1")).toBeVisible();
});

test("a new friend appears by themselves, and their open daily leads to the daily", async ({
  player,
  server,
}) => {
  const ada = await Guest.named(server, "Ada");
  await ada.play({ type: "start_challenge", kind: "daily" });
  await player.page.goto("./");
  await player.link("Profile").click();
  await player.link("Friends").click();
  const code = (await player.page.getByLabel("Friend link").inputValue()).replace(/.*\//, "");
  await ada.ask("POST", "me/friends", { code });
  await player.link(/^Play it/).click();
  await expect(player.button("Start")).toBeVisible();
  await player.link("Home").click();
  await player.link("Inbox, 1 unread").click();
  await player.link(/Ada entered your friend code/).click();

  const ben = await Guest.named(server, "Ben");
  const banned = await ben.ask<Friends>("POST", "me/friend_code");
  await server.admin("ban", ben.id);
  await player.page.getByLabel("Their friend code").fill(banned.code ?? "");
  await player.button("Add").click();
  await player.sees("No player has that friend code");
});
