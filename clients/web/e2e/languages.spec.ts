// Choosing a language, and whether its words fit on the smallest phone.
//
// The tour is in a pseudo-language. DECANT_LANGUAGES, such as `de,ar`, takes it in those instead.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import type { EventView, GroupView } from "decant-client/protocol/api";
import { test } from "./fixtures";
import { Guest } from "./guest";
import { findOverflow, findSplitWords } from "./overflow";
import { PUZZLE, solution, TINY } from "./player";
import { LANGUAGES, PSEUDO, sourceOf, speaker } from "./wording";

test.use({ plain: true, grace: "100s" });

/** The files of messages that the page has fetched, such as `de/first.ftl`. */
function fetchedText(page: Page): Promise<string[]> {
  return page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .flatMap(({ name }) => /\w+\/\w+\.ftl$/.exec(name) ?? []),
  );
}

test("the page follows the browser's language, and loads no other", async ({ browser, server }) => {
  for (const language of LANGUAGES) {
    const context = await browser.newContext({ locale: `${language}-CH` });
    const page = await context.newPage();
    await page.goto(server.url);
    await expect(page.getByRole("button", { name: speaker(language)("quick-race") })).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", language);
    await expect(page.locator("html")).toHaveAttribute("dir", language === "ar" ? "rtl" : "ltr");
    expect(await fetchedText(page)).toEqual([`${language}/first.ftl`]);
    await context.close();
  }
});

test("Arabic is chosen in Settings, words a refusal, and leaves the board as it is", async ({
  player,
}) => {
  const [{ page }, say] = [player, speaker("ar")];
  await page.goto("./#/settings");
  await page.getByLabel("Language").selectOption("العربية");
  await expect(player.heading(say("settings"))).toBeVisible();
  await page.goto("./#/level/9");
  await page.reload();
  await expect(player.heading(say("refused-title"))).toBeVisible();
  await expect(page.locator("main")).toContainText("9");
  await expect(page.locator("main")).not.toContainText(/[a-z]/i);

  await page.goto("./#/level/1");
  const tubes = page.locator(".play .tube");
  await expect.poll(() => tubes.count()).toBeGreaterThan(2);
  const [first, second] = [await tubes.nth(0).boundingBox(), await tubes.nth(1).boundingBox()];
  expect(first?.x).toBeLessThan(second?.x ?? 0);
  await expect(tubes.first()).toHaveAccessibleName(/^[^a-z]+$/i);
});

for (const language of process.env.DECANT_LANGUAGES?.split(",") ?? [PSEUDO]) {
  test(`nothing overflows in ${language}`, async ({ newPlayer, server }, info) => {
    const folder = info.outputPath("text");
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `${PSEUDO}.ftl`), sourceOf(PSEUDO));
    await server.restart({ DECANT_PAGE_TEXT: folder, DECANT_PAGE_LANGUAGES: language });

    const [ada, ben] = [await Guest.veteran(server, "Ada"), await Guest.named(server, "Ben")];
    const daily = await ada.play({ type: "start_challenge", kind: "daily" }, { dither: true });
    const group = await ada.ask<GroupView>("POST", "groups", { name: "Class 7B" });
    await ben.ask("POST", "groups/join", { code: group.code });
    const stages = [
      { format: "series", races: 3 },
      { format: "knockout", top: 4 },
    ];
    const event = await ada.ask<EventView>("POST", "events", { name: "Cup", stages });
    await Guest.entered(server, "Cy", event.code);
    const made = { title: "Swap", puzzle: TINY, moves: solution(TINY) };
    const puzzle = await ada.ask<{ id: string }>("POST", "puzzles", made);
    ada.send({ type: "leave" });
    await ada.next("left");
    ada.send({ type: "create_room", settings: { players: 4, puzzle: PUZZLE } });
    const code = (await ada.next("room")).code ?? "";

    const player = await newPlayer(ada.token);
    const [{ page }, say] = [player, speaker(language)];
    const press = (id: string) => player.button(say(id)).last().click();
    async function look(screen: string): Promise<void> {
      await expect(page.getByRole("status", { name: say("loading") })).toHaveCount(0);
      await expect(page.getByRole("heading", { level: 1 })).not.toHaveText(say("loading"));
      await page
        .locator("details")
        .evaluateAll((all) => all.forEach((one) => one.setAttribute("open", "")));
      expect.soft(await findOverflow(page), screen).toEqual([]);
      if (language !== PSEUDO) expect.soft(await findSplitWords(page), screen).toEqual([]);
      const [shots, name] = [process.env.DECANT_SHOTS, screen.replace(/\W+/g, "-")];
      if (shots)
        await page.screenshot({ path: `${shots}/${language}-${name}.png`, fullPage: true });
    }

    await page.goto(`./#/room/${code}`);
    ben.send({ type: "join_room", code });
    await player.sees("Ben");
    await look("lobby");
    await press("start-now");
    const tubes = page.locator(".play .tube");
    await tubes.first().waitFor();
    await look("race");
    for (const tube of solution(PUZZLE).flat()) await tubes.nth(tube).dispatchEvent("click");
    await player.sees(say("finish-waiting"));
    await look("finished");
    ben.send({ type: "leave" });
    await expect(player.heading(say("verdict-you-won"))).toBeVisible();
    await look("results");

    // prettier-ignore
    const addresses = {
      home: "", settings: "settings", learn: "learn", daily: "daily", weekly: "weekly",
      archive: "archive", leaderboard: "daily/current/leaderboard", ratings: "ratings",
      solution: "weekly/current/solution", campaign: "campaign", profile: "profile", looks: "looks",
      friends: "friends", account: "account", inbox: "inbox", "sign-in": "sign-in",
      replay: `replay/${daily.replay}`, ghost: `ghost/${daily.replay}`, events: "events",
      "new-event": "events/new", event: `events/${event.id}`, groups: "groups",
      projector: `events/${event.id}/projector`, group: `groups/${group.id}`,
      "group-settings": `groups/${group.id}/settings`, cards: `groups/${group.id}/cards`,
      progress: `groups/${group.id}/progress`, editor: "editor", library: "library",
      puzzle: `library/${puzzle.id}`, "own-puzzles": "library/mine", creators: "library/creators",
      "blocks-daily": "blocks/daily", "blocks-learn": "blocks/learn",
    };
    for (const [screen, address] of Object.entries(addresses)) {
      const heading = await page.locator("h1").elementHandle();
      await page.goto(`./#/${address}`);
      await heading.waitForElementState("hidden");
      await look(screen);
    }

    // A challenge has the most on screen during play: rules, tools, and a hint's reason.
    for (const game of ["", "blocks/"]) {
      await page.goto(`./#/${game}weekly`);
      await press("start");
      await page.locator(".tools .button").first().click();
      await press("hint-yes");
      await page.locator(".advice").waitFor();
      await look(`${game}hint`);
      await press("leave");
      const question = page.getByRole("dialog");
      await question.or(page.locator(".dock")).waitFor();
      if (await question.isVisible()) await press("give-up");
    }

    await page.goto("./#/editor");
    await page.locator(".choice").first().getByRole("radio").last().check();
    await look("blocks-editor");

    const dee = await Guest.named(server, "Dee");
    dee.send({
      type: "create_room",
      settings: { players: 2, game: "blocks", difficulty: "expert" },
    });
    await page.goto(`./#/room/${(await dee.next("room")).code ?? ""}`);
    dee.send({ type: "ready" });
    await press("ready");
    await page.getByRole("grid").waitFor();
    await look("blocks-race");
  });
}
