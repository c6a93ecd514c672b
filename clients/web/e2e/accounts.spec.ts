// Links that sign in, the ways back to a player, pupils' cards and reserved seats.

import { text } from "node:stream/consumers";
import { expect } from "@playwright/test";
import type { BookedRoom } from "decant-client/protocol/admin";
import type { AccountView, GroupView } from "decant-client/protocol/api";
import { ADMIN, askAsAdmin } from "./admin";
import { runExample } from "./example";
import { test } from "./fixtures";
import { Guest } from "./guest";
import { inspect } from "./inspect";
import { TINY } from "./player";
import type { Server } from "./server";

const SECRET = "a secret of thirty-two characters or more";

test.use({
  plain: true,
  sections: `${ADMIN}[identity]\nissuer = "https://example.org"\nsecret = "${SECRET}"\n`,
});

async function linkOfManual({ url }: Server): Promise<string> {
  return (await text(runExample("accounts.md", { PAGE: url, SECRET }).stdout)).trim();
}

test("the manual's link signs in where that is required, and leaves no secret behind", async ({
  player,
  server,
}) => {
  const { page } = player;
  await server.restart({ DECANT_IDENTITY_REQUIRED: "true" });
  const link = await linkOfManual(server);
  await page.goto("./");
  await player.sees("Open Decant by the link from your school");
  await page.goto(link.slice(0, -2));
  await player.sees("This link can't sign you in");
  await page.goto(`${link}/profile`);
  await expect(player.heading("Ada")).toBeVisible();
  await player.sees("You are signed in with your account.");
  const session = await page.context().newCDPSession(page);
  const { entries } = await session.send("Page.getNavigationHistory");
  expect(entries.map(({ url }) => url.replace(server.url, "")).slice(1)).toEqual([
    "",
    "#/sign-in",
    "#/profile",
  ]);
});

test("a link takes a guest's progress only if they agree", async ({ newPlayer, server }) => {
  const guest = await Guest.veteran(server, "Guest");
  const player = await newPlayer(guest.token);
  await player.page.goto(await linkOfManual(server));
  await expect(player.heading("Is this link your own?")).toBeVisible();
  await inspect(player.page, "own-link");
  await player.answer("Cancel");
  expect((await guest.ask<AccountView>("GET", "me/account")).sub).toBeNull();
  await player.button("Go on with the link").click();
  await player.answer("It is mine: keep my progress");
  await player.sees("You are Ada");
  await player.sees("1 level done");

  const other = await Guest.veteran(server, "Other");
  const second = await newPlayer(other.token);
  await second.page.goto(`${await linkOfManual(server)}/account`);
  await second.answer("Sign in without my progress");
  await expect(second.button("Switch to Other")).toBeVisible();
  expect((await other.ask<AccountView>("GET", "me/account")).sub).toBeNull();
});

test("a recovery code leads back once, and a device that is signed out forgets its player", async ({
  newPlayer,
  server,
}) => {
  const old = await newPlayer((await Guest.veteran(server, "Ada")).token);
  await old.page.goto("./#/profile");
  await old.link(/Your data/).click();
  await old.button("Sign out here").click();
  await old.sees("your progress will be lost for good");
  await old.answer("Cancel");
  await old.button("Make a recovery code").click();
  const field = old.page.getByRole("textbox", { name: "Recovery code" });
  const replaced = await field.inputValue();
  await old.button("Replace the code").click();
  await old.answer("Replace");
  await expect(field).not.toHaveValue(replaced);
  const code = await field.inputValue();
  await inspect(old.page, "recovery-code");

  const next = await newPlayer();
  await next.page.goto("./");
  await next.link("Sign in").click();
  await next.page.getByLabel("Sign-in code").fill(replaced);
  await next.button("Sign in").click();
  await expect(next.page.getByRole("alert")).toBeVisible();
  await next.page.getByLabel("Sign-in code").fill(code.toLowerCase());
  await next.button("Sign in").click();
  await next.sees("You are Ada");
  await next.sees("A recovery code works only once.");
  await next.link("Make a new one").click();
  await expect(next.button("Make a recovery code")).toBeVisible();
  await expect(next.page.getByText(/^Chrome on \w+$/)).toHaveCount(2);

  await next.button("Sign out").click();
  await next.answer("Sign out");
  await expect(next.button("Sign out")).toHaveCount(0);
  await next.button("Sign out here").click();
  await next.answer("Sign out");
  await next.sees("You are signed out.");
  await expect.poll(() => next.page.context().cookies()).toEqual([]);
  await next.page.reload();
  await next.sees("No sign-up");
});

test("a device that is signed out while it plays says so, and keeps no token", async ({
  newPlayer,
  server,
}) => {
  const ada = await Guest.named(server, "Ada");
  const player = await newPlayer(ada.token);
  await player.page.goto("./#/level/1");
  await player.racing();
  await expect.poll(() => player.page.context().cookies()).toHaveLength(1);
  await server.admin("sign-out", ada.id);
  await player.sees("This device has been signed out");
  await player.sees("No sign-up");
  await expect.poll(() => player.page.context().cookies()).toEqual([]);
});

test("a teacher prints cards, a pupil signs in with one, and a new card voids it", async ({
  newPlayer,
  server,
}) => {
  const owner = await Guest.named(server, "Teacher");
  const { id } = await owner.ask<GroupView>("POST", "groups", { name: "Year 7" });
  const teacher = await newPlayer(owner.token);
  const { page } = teacher;
  await page.goto(`./#/groups/${id}`);
  await teacher.link(/Sign-in cards/).click();
  await page.getByLabel("Names, one on each line").fill("Ada\tLovelace\n\n<b>Ben</b>\nCy\n");
  await teacher.button("Make 3 players").dblclick();
  const cards = page.getByRole("list", { name: "Sign-in cards" }).getByRole("listitem");
  await expect(cards).toContainText(["Ada Lovelace", "<b>Ben</b>", "Cy"]);
  await expect(teacher.button("New card")).toHaveCount(3);
  await inspect(page, "cards");
  const code = await cards.first().getByRole("code").innerText();

  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("button")).toHaveCount(0);
  await expect(cards.getByRole("img", { name: "QR code" })).toHaveCount(3);
  await expect(cards.first()).toContainText(server.url);
  const folder = process.env.DECANT_SHOTS;
  if (folder) await page.pdf({ path: `${folder}/cards.pdf`, format: "A4" });
  await page.emulateMedia({ media: "screen" });

  const pupil = await newPlayer();
  await pupil.page.goto(`./#/account/${code}`);
  await expect(pupil.page).toHaveURL(`${server.url}#/sign-in`);
  await pupil.button("Sign in").click();
  await expect(pupil.heading("Ada Lovelace")).toBeVisible();

  const row = page.getByRole("listitem").filter({ hasText: "Ada Lovelace" });
  await row.getByRole("button", { name: "New card" }).click();
  await teacher.answer("New card");
  await expect(cards).toContainText(["<b>Ben</b>", "Cy", "Ada Lovelace"]);
  await expect(page.getByText(code)).toHaveCount(0);
  await expect(owner.ask("POST", "transfers", { code })).rejects.toThrow("code_not_found");
});

test("where signing in is required, cards are offered only if the operator allows them", async ({
  player,
  server,
}) => {
  const { page } = player;
  await server.restart({ DECANT_IDENTITY_REQUIRED: "true", DECANT_IDENTITY_CARDS: "true" });
  await page.goto(`${await linkOfManual(server)}/groups`);
  await page.getByLabel("Name of the group", { exact: true }).fill("Year 7");
  await page.keyboard.press("Enter");
  await expect(player.link(/Sign-in cards/)).toBeVisible();
  await server.restart({ DECANT_IDENTITY_REQUIRED: "true" });
  const asked = page.waitForResponse(/sign_in$/);
  await page.reload();
  await (await asked).finished();
  await expect(player.link(/Members/)).toBeVisible();
  await expect(player.link(/Sign-in cards/)).toHaveCount(0);
});

test("seat links lead to a room that starts once all are ready, and has no rematch", async ({
  newPlayer,
  server,
}) => {
  const seats = [{ sub: "user-17", name: "Ada" }, { name: "Ben" }];
  const room = await askAsAdmin<BookedRoom>(server, "rooms", { seats, puzzle: TINY });
  const [adas = "", bens = ""] = room.seats.map(({ link }) => `./${new URL(link).hash}`);
  const ada = await newPlayer();
  await ada.page.goto(adas);
  await expect(ada.page.getByRole("listitem")).toContainText([/Ada.*Here/, /Ben.*Not here yet/]);
  await expect(ada.page).toHaveURL(`${server.url}#/room/${room.code}`);
  await expect(ada.page.getByLabel("Invitation link")).toHaveCount(0);
  await inspect(ada.page, "booked");
  await ada.page.goto(adas);
  await ada.sees("You were signed in as Ada already.");
  await ada.button("Ready").click();

  const ben = await newPlayer((await Guest.veteran(server, "Guest")).token);
  await ben.page.goto(bens);
  await ben.answer("Be Ben");
  await ben.button("Ready").click();
  await ada.win();
  await expect(ada.standings).toHaveCount(2);
  await expect(ada.button("Rematch")).toHaveCount(0);
});

test("a room with a set start counts down to it, and offers no Ready", async ({
  player,
  server,
}) => {
  const wish = { seats: [{ name: "Ada" }, { name: "Ben" }], starts_at_ms: Date.now() + 600_000 };
  const { seats } = await askAsAdmin<BookedRoom>(server, "rooms", wish);
  await player.page.goto(`./${new URL(seats[0]?.link ?? "").hash}`);
  await expect(player.page.getByRole("timer")).toHaveText(/^Starts in 9:\d\d$/);
  await expect(player.button("Ready")).toHaveCount(0);
  await inspect(player.page, "booked-timed");
});
