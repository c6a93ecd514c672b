// Signing in with an OpenID Connect provider.

import { expect } from "@playwright/test";
import { rowsOf, turnTo } from "./admin";
import { test as base } from "./fixtures";
import { Guest } from "./guest";
import { inspect } from "./inspect";
import type { Player } from "./player";
import { Provider } from "./provider";

const test = base.extend<{ provider: Provider; rules: string }>({
  rules: ["", { option: true }],
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here.
  provider: async ({}, provide) => {
    const provider = new Provider();
    await provider.listen();
    await provide(provider);
    await provider.close();
  },
  sections: ({ provider, rules }, provide) => provide(provider.settings + rules),
});

test.use({ plain: true });
test.beforeEach(({ provider, server }) => provider.register(server.url));

const BUTTON = "Sign in with your school account";

async function signIn(player: Player, person: string): Promise<void> {
  await player.button(BUTTON).click();
  await player.button(person).click();
}

test("a guest who signs in keeps everything, and a second guest chooses who to be", async ({
  newPlayer,
  server,
}) => {
  const first = await newPlayer((await Guest.veteran(server, "First")).token);
  await first.page.goto("./#/profile");
  await signIn(first, "ada");
  await first.sees("You are signed in with your school account.");
  await expect(first.heading("Ada")).toBeVisible();
  await expect(first.link(/Level 1/)).toBeVisible();
  await expect(first.page).toHaveURL(`${server.url}#/profile`);

  const second = await newPlayer((await Guest.veteran(server, "Second")).token);
  await second.page.goto("./#/account");
  await signIn(second, "ada");
  await expect(second.heading("Which player do you want to be?")).toBeVisible();
  await expect(second.page).toHaveURL(`${server.url}#/sign-in`);
  await inspect(second.page, "which-player");
  await second.answer("Stay as Second");
  await second.sees("You are playing as a guest.");
  await second.button("Switch to Ada").click();
  await expect(second.heading("Ada")).toBeVisible();
});

test("a provider that is down or refuses says so, and costs a signed-in player nothing", async ({
  player,
  provider,
  server,
}) => {
  const { page } = player;
  await page.goto("./");
  await player.link("Sign in").click();
  await signIn(player, "cancel");
  await player.sees("Signing in was cancelled or refused");
  await inspect(page, "provider-refused");

  provider.failsMidway = true;
  await signIn(player, "ada");
  await player.sees("The sign-in service isn't answering");

  provider.down = provider.failsMidway = false;
  await player.button(BUTTON).click();
  await player.sees("You are Ada");
  provider.down = true;
  await page.goto("./?code=another&state=another");
  await player.sees("That sign-in wasn't started in this tab");
  await expect(page).toHaveURL(`${server.url}#/sign-in`);
  // So that it has forgotten the provider's addresses.
  await server.restart();
  await player.button(BUTTON).click();
  await player.sees("The sign-in service isn't answering");
  await player.link("Not now").click();
  await player.sees("You are Ada");

  // No claim makes an operator here.
  await page.goto("./#/console");
  await expect(page.getByLabel("Admin token")).toBeVisible();
  await expect(player.button(BUTTON)).toHaveCount(0);
});

test.describe("where signing in is required", () => {
  test.use({ rules: `required = true\nadmit = ["hd=school.org"]\n` });

  test("only the admitted get in, to where they were going, and signing out lasts", async ({
    player,
  }) => {
    await player.page.goto("./#/level/1");
    await player.sees("there are no guests");
    await inspect(player.page, "sign-in-required");
    await signIn(player, "stranger");
    await expect(player.heading("That account can't play here")).toBeVisible();
    await inspect(player.page, "not-admitted");
    await signIn(player, "ada");
    await player.racing();

    await player.page.goto("./#/account");
    await player.button("Sign out here").click();
    await player.answer("Sign out");
    await player.sees("there are no guests");
    // The provider still remembers Ada, and the next person must not become her.
    await player.button(BUTTON).click();
    await expect(player.heading("Who are you?")).toBeVisible();
  });
});

test("a guest from before signing in was required keeps their progress", async ({
  newPlayer,
  server,
}) => {
  const player = await newPlayer((await Guest.veteran(server, "Early")).token);
  await player.page.goto("./");
  await player.sees("You are Early");
  await server.restart({ DECANT_IDENTITY_REQUIRED: "true" });
  await player.sees("signing in keeps all that you have as Early");
  await signIn(player, "ada");
  await player.sees("You are Ada");
  await player.sees("1 level done");
});

test.describe("with a claim for operators", () => {
  test.use({ rules: `[admin]\nclaims = ["groups=decant-admins"]\n` });

  test("only its holder gets into the console, and the log names them", async ({ player }) => {
    await player.page.goto("./#/console");
    await signIn(player, "ada");
    await player.sees("is not an operator's");
    await inspect(player.page, "console-no-claim");
    await signIn(player, "head");
    await player.answer("Be The Head");
    await player.button("Drain").click();
    await player.answer("Drain");
    await expect(player.button("Undrain")).toBeVisible();
    await turnTo(player, "Log of actions");
    await rowsOf(player, "Log of actions").getByRole("link").click();
    await expect(player.heading("The Head")).toBeVisible();
  });
});
