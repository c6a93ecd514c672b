// Puzzles that players make: from the editor to a link, through the library, to the operator.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, type Locator } from "@playwright/test";
import type { TubesPuzzle } from "decant-client/protocol/server";
import { ADMIN, askAsAdmin, openConsole, rowsOf, turnTo } from "./admin";
import { test } from "./fixtures";
import { Guest } from "./guest";
import { inspect } from "./inspect";
import { type Player, PUZZLE, solution, TINY } from "./player";

test.use({ plain: true });

const GAP = {
  game: "blocks",
  grid: ["11.", "...", "..#"],
  pieces: [{ shape: ["x"], color: 2 }],
  rules: { goal: { lines: 1 } },
};

function slot({ page }: Player, tube: number, slot: number): Locator {
  return page.getByRole("button", { name: `Tube ${tube}, slot ${slot}:` });
}

function cell({ page }: Player, grid: string, row: number, column: number): Locator {
  return page.getByRole("grid", { name: grid }).getByLabel(`Row ${row}, column ${column}:`);
}

function titles({ page }: Player): Locator {
  return page.getByRole("list", { name: "Puzzles" }).locator("strong");
}

async function choose({ page }: Player, field: string, label: string): Promise<void> {
  await page.getByRole("combobox", { name: field }).selectOption({ label });
}

/** From a win in the editor to the puzzle's link. */
async function publish(maker: Player, title: string): Promise<string> {
  await maker.page.getByLabel("Title").fill(title);
  await maker.button("Publish").click();
  return maker.page.getByLabel("Link to the puzzle").inputValue();
}

/** Publishes with no browser, and gives the puzzle's id. */
async function stock(guest: Guest, title: string, puzzle: TubesPuzzle): Promise<string> {
  const body = { title, puzzle, moves: solution(puzzle) };
  return (await guest.ask<{ id: string }>("POST", "puzzles", body)).id;
}

test("a maker paints tubes and shares a link, and sees who solved it @both", async ({
  player: maker,
  newPlayer,
  isMobile,
}) => {
  const { page } = maker;
  const dab = (tube: number, at: number) => slot(maker, tube, at)[isMobile ? "tap" : "click"]();
  await page.goto("./");
  await maker.link(/^Make a puzzle/).click();
  await choose(maker, "Number of tubes", "3");
  await choose(maker, "Units of each colour", "3");
  await dab(1, 3);
  await page.getByRole("radio", { name: "blue" }).check();
  await dab(2, 3);
  await maker.sees("It is solved before the first move");
  await dab(1, 3);
  await maker.sees("There are 2 units of red, and each colour needs 3");
  await inspect(page, "editor-tubes");

  await slot(maker, 1, 3).press("ArrowRight");
  await page.keyboard.press("1");
  await expect(slot(maker, 2, 3)).toHaveAccessibleName(/red$/);
  await maker.sees("It can be solved. Par 3");
  await page.getByRole("button", { name: /^Change the rules. Tube 3/ }).click();
  await choose(maker, "Lock", "Opens after 1 tube");
  await maker.answer("Done");
  await maker.sees("It can't be solved");
  await page.reload();
  await maker.button("Undo").click();
  // A pour then takes one unit of a run, so a line played with all in sight wouldn't win.
  await page.getByRole("switch", { name: /^Hidden colours/ }).check();
  await maker.sees("It can be solved");
  await maker.button("Solve it yourself").click();
  const line = solution({
    capacity: 3,
    tubes: [[0, 0, 1], [1, 1, 0], []],
    rules: { hidden: true },
  });
  await maker.racing();
  await maker.pour(...line);
  await maker.sees(`You solved it in ${line.length} moves`);
  await inspect(page, "editor-publish");
  const link = await publish(maker, "<b>Swap</b>");
  await inspect(page, "puzzle-published");

  const solver = await newPlayer();
  await solver.page.goto(link);
  await solver.racing();
  await solver.sees("<b>Swap</b>");
  expect(await solver.board(3)).toEqual([[null, null, 1], [null, null, 0], []]);
  await inspect(solver.page, "puzzle-run");
  for (const [index, pour] of line.entries()) {
    await solver.pour(pour);
    await solver.stored(index + 1);
  }
  await solver.sees("You are 1st of 1");
  await solver.button("Like 0").click();
  await expect(solver.button("Like 1")).toHaveAttribute("aria-pressed", "true");
  await inspect(solver.page, "puzzle-solved");

  // The maker's page is still open, and hears of it.
  await page.getByRole("link", { name: /^Watch / }).click();
  await expect(maker.heading("Replay")).toBeVisible();
  await page.goto("./#/inbox");
  await maker.sees(/solved your puzzle “<b>Swap<\/b>”, which earned you \d+ coins/);
  await page.goto("./#/library/mine");
  await maker.sees("Puzzle Creator");
  await maker.sees("1 play · 1 like");
  await inspect(page, "own-puzzles");
});

test("a maker draws Blocks, and pastes a puzzle with a match rule", async ({ player }) => {
  const { page } = player;
  await page.goto("./#/editor");
  await player.button("Paste text").click();
  await page.getByLabel("A tube a line").fill("red bleu\nblue red\n-");
  await player.answer("Use this puzzle");
  await player.sees(/"bleu" has 1 unit/);
  await page.getByLabel("A tube a line").fill("red blue\nred blue\ngreen\ngreen");
  await player.answer("Use this puzzle");
  await player.sees("It can be solved");

  await page.getByRole("radio", { name: "Blocks" }).check();
  await choose(player, "Rows", "4");
  await choose(player, "Columns", "5");
  await cell(player, "Start", 4, 1).dragTo(cell(player, "Start", 4, 4));
  await expect(page.getByLabel(/^Row 4.*red block/)).toHaveCount(4);
  await cell(player, "Start", 4, 4).press("Control+z");
  await expect(page.getByLabel(/^Row 4.*red block/)).toHaveCount(0);
  await cell(player, "Start", 4, 4).press("Control+y");
  await page.keyboard.press("Delete");
  await choose(player, "Goal", "Free the stars");
  await player.button("Add a piece").click();
  await cell(player, "Shape", 2, 3).press("Enter");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Space");
  await inspect(page, "editor-piece");
  await player.answer("Done");
  await player.sees("there are none");
  await cell(player, "Start", 4, 2).press("a");
  await player.sees("It can be solved. Par 1");
  await inspect(page, "editor-blocks");

  await player.button("Solve it yourself").click();
  await page.getByRole("button", { name: /^Piece 1/ }).press("Enter");
  await inspect(page, "editor-solve");
  await page.getByLabel(/^Row 4, column 4/).press("Enter");
  await page.getByRole("radio", { name: "Unlisted" }).check();
  await publish(player, "Starlight");
  await player.link("Open in the editor").click();
  await player.sees("This puzzle has already been published");
  await player.link("Puzzle library").click();
  await player.sees("No puzzle has been published yet");

  await player.link("Make a puzzle").click();
  await page.getByRole("radio", { name: "Tubes" }).check();
  await choose(player, "A colour goes onto", "Your own rule");
  await page.getByLabel("Match rule").fill("item.color <");
  await player.sees("That puzzle can't be used");
  await page.getByLabel("Match rule").fill("false");
  await player.sees("It can't be solved");
  await choose(player, "A colour goes onto", "Any colour");
  await player.sees("It can be solved");
  await player.button("Solve it yourself").click();
  await player.racing();
  await player.pour([0, 2]);
  expect(await player.board(2)).toEqual([[0], [0, 1], [2, 1], [2]]);
});

test.describe("with an operator", () => {
  test.use({ sections: ADMIN });

  test("a solver finds a puzzle, gives up ranking, reports it and races it", async ({
    player,
    server,
  }) => {
    const { page } = player;
    const [ada, ...others] = await Promise.all(
      ["Ada", "Ben", "Cy", "Di", "Ed"].map((name) => Guest.named(server, name)),
    );
    if (!ada) throw new Error("No guest");
    const tangle = await stock(ada, "Tangle", PUZZLE);
    await ada.ask("POST", "puzzles", { title: "Mind the gap", puzzle: GAP, moves: [[0, 0, 2]] });
    for (let capacity = 2; capacity < 14; capacity += 1) {
      const tubes = [0, 1].map((color) => [...Array<number>(capacity - 1).fill(color), 1 - color]);
      const maker = others[capacity % others.length] ?? ada;
      await stock(maker, `Swap ${capacity}`, { capacity, tubes: [...tubes, []] });
    }
    await others[0]?.play({ type: "start_puzzle", id: tangle });
    await askAsAdmin(server, "puzzles/feature", { puzzle: tangle });

    await page.goto("./");
    await player.link(/^Puzzle library/).click();
    await expect(player.link(/^Tangle.*Puzzle of the week/)).toBeVisible();
    await expect(titles(player)).toHaveCount(12);
    await inspect(page, "library");
    await player.button("Next").click();
    await expect(titles(player)).toHaveText(["Mind the gap", "Tangle"]);
    await page.getByRole("radio", { name: "Popular" }).check();
    await expect(titles(player).first()).toHaveText("Tangle");
    await page.getByLabel("Title or creator").fill("aDa");
    await player.button("Search").click();
    await expect(titles(player)).toHaveText(["Tangle", "Mind the gap"]);
    await page.getByText("Filters").click();
    await choose(player, "Game", "Blocks");
    await expect(titles(player)).toHaveText(["Mind the gap"]);
    await player.link("Creators").click();
    await expect(page.getByRole("listitem").first()).toHaveText(/^1Ada2 puzzles.*1 play/);
    await page.goBack();
    await expect(titles(player)).toHaveText(["Mind the gap"]);
    expect(player.heard, "looking makes no guest").toEqual([]);

    await player.link(/^Tangle/).click();
    await expect(player.button("Like 0")).toBeDisabled();
    await player.button("Report this puzzle").click();
    await page.getByLabel("What is wrong").fill("Too tangled");
    await player.answer("Send the report");
    await player.sees("You have reported this puzzle");
    await expect(player.link("Watch Ben")).toHaveCount(0);
    await inspect(page, "puzzle");
    await player.button("Watch their runs").click();
    await player.answer("Give it up");
    await player.link("Watch Ben").click();
    await player.link("Go to the puzzle").click();

    await player.button("Race it with friends").click();
    await player.sees("From the library: “Tangle”, by Ada");
    await player.link("Choose from the library").click();
    await player.link(/^Mind the gap/).click();
    await page.getByRole("button", { name: /^Race it in your room/ }).click();
    await player.sees("From the library: “Mind the gap”");
    await page.goto(`./#/library/${tangle}`);
    await player.link("Hold a tournament on it").click();
    await player.sees("From the library: “Tangle”, by Ada");
    await page.getByRole("button", { name: /^Make the/ }).click();
    // Entrants aren't told which, or they could practise it.
    await player.sees("The organiser's own puzzles");
  });
});

test.describe("with approval first", () => {
  test.use({ sections: `${ADMIN}[library]\npublishing = "approval"\n` });

  test("an operator approves, hides, restores, features and schedules a puzzle", async ({
    player: operator,
    newPlayer,
    server,
  }) => {
    const { page } = operator;
    const ada = await Guest.named(server, "Ada");
    const ben = await Guest.named(server, "Ben");
    const id = await stock(ada, "Tangle", PUZZLE);
    const maker = await newPlayer(ada.token);
    await maker.page.goto(`./#/library/${id}`);
    await expect(maker.heading("Waiting for approval")).toBeVisible();

    await openConsole(operator, "Library");
    await page.getByRole("radio", { name: "Waiting" }).check();
    await operator.button("Approve").click();
    await expect(maker.link(/^Play$/)).toBeVisible();
    await ben.ask("POST", `puzzles/${id}/reports`, { reason: "<i>Rude</i>" });
    await page.getByRole("radio", { name: "Reported" }).check();
    await expect(rowsOf(operator, "Library")).toHaveText([/Tangle.*1 open report/]);
    await inspect(page, "console-library");
    await operator.link("Tangle").click();
    await expect(rowsOf(operator, "Reports")).toHaveText([/Ben<i>Rude<\/i>Open/]);
    await inspect(page, "console-puzzle");
    await operator.button("Hide").click();
    await page.getByLabel("Reason").fill("Rude title");
    await operator.answer("Hide");
    await expect(maker.heading("Hidden by the operator")).toBeVisible();
    await maker.page.goto(`./#/puzzle/${id}`);
    await maker.sees("it has been taken down");
    await maker.page.goto("./#/inbox");
    await maker.sees("gave this reason: Rude title");
    await operator.button("Restore").click();
    await operator.button("Feature this week").click();
    await operator.sees("“Tangle” is featured");

    const inDays = (days: number) =>
      new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
    await page.getByLabel("Date").fill(inDays(3));
    await operator.button("Schedule").click();
    await operator.sees("Chosen as a daily");
    await turnTo(operator, "Dailies");
    await page.getByLabel("Date").fill(inDays(4));
    await page.getByLabel("Title").fill("Our own");
    await page.getByLabel("A tube a line").fill(JSON.stringify(GAP));
    await operator.button("Schedule").click();
    await expect(rowsOf(operator, "Dailies")).toHaveText([/Tangle/, /Our ownBlocks/]);
    await inspect(page, "console-dailies");
    await operator.button("Remove").first().click();
    await operator.answer("Remove");
    await expect(rowsOf(operator, "Dailies")).toHaveText([/Our own/]);
  });
});

test("an operator's own levels have titles, and an end", async ({ player, server }) => {
  const { page } = player;
  const folder = mkdtempSync(join(tmpdir(), "decant-levels-"));
  const file = join(folder, "levels.json");
  const first = { title: "First steps", ...TINY };
  const useLevels = async (...levels: object[]): Promise<void> => {
    writeFileSync(file, JSON.stringify({ levels }));
    await server.restart({ DECANT_CAMPAIGN_LEVELS: file });
    await page.goto("./#/campaign");
    await page.reload();
  };

  await useLevels(first);
  await player.link("Level 1 First steps").click();
  await player.win();
  await expect(player.heading("Level 1 · First steps")).toBeVisible();
  await player.link("That was the last level").click();
  await player.sees("Levels finished: 1 of 1");

  const more = Array.from({ length: 44 }, (_, index) => ({
    title: `Stage ${index}`,
    ...PUZZLE,
    rules: { move_limit: 100 + index },
  }));
  await useLevels({ title: "Mind the gap", ...GAP }, ...more.slice(0, 1), first, ...more.slice(1));
  await expect(player.link(/^Level \d/)).toHaveText([/Mind the gap/, /First steps/]);
  await expect(player.link("Level 3 First steps 3 of 3 stars")).toBeVisible();
  await player.sees("Levels finished: 1 of 46");
  await inspect(page, "own-campaign");
  await player.link("Play level 1").click();
  await player.sees("Mind the gap");
  await expect(page.getByRole("button", { name: /^(Hint|Extra tube|Shuffle)/ })).toHaveText([
    /^Hint/,
  ]);
  rmSync(folder, { recursive: true });
});
