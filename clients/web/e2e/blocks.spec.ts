// Blocks, wherever tubes are.

import { expect } from "@playwright/test";
import type { EventView } from "decant-client/protocol/api";
import type { BlocksPuzzle } from "decant-client/protocol/server";
import { SAMPLE, SOLUTION } from "../src/blocks/sample";
import { ADMIN, openConsole } from "./admin";
import { test } from "./fixtures";
import { GridPlayer } from "./grid";
import { Guest } from "./guest";
import { inspect } from "./inspect";
import { findSplitWords } from "./overflow";

test("Blocks loads only when chosen, and is learnt by dragging, by tapping and by keys", async ({
  player,
}) => {
  const { page } = player;
  const board = new GridPlayer(player);
  const commentary = page.getByRole("log");
  const scripts: string[] = [];
  page.on("request", (request) => scripts.push(request.url()));
  await page.goto("./");
  await player.sees("First to sort it wins");
  expect(scripts.join()).not.toMatch(/assets\/(blocks|kit)-/);
  await page.getByRole("radio", { name: "Blocks" }).check();
  await player.link("Try it").click();
  await player.sees("Drag the first piece");
  expect(scripts.join()).toMatch(/assets\/blocks-/);

  // Over filled cells a piece goes back to the tray.
  await board.drag(SAMPLE, [0, 0, 2.6]);
  await player.sees("That piece doesn't fit there.");
  await board.drag(SAMPLE, [0, 4, 2], async () => {
    // The row that it would clear is lit, and no other.
    await expect.poll(() => board.shows(4, 0, "1")).toBe(false);
    expect(await board.shows(2, 0, "1")).toBe(true);
  });
  await expect(commentary).toContainText("Placed piece 1 at row 5, column 3. It clears row 5.");

  // It could cover this cell in two ways, so the first tap only shows which is meant.
  await board.piece(1).tap();
  await board.cell(3, 3).tap();
  await player.sees("Tap there again");
  await expect(board.cell(3, 3)).toHaveAccessibleName("Row 4, column 4: empty");
  await board.cell(3, 3).tap();
  await expect(board.cell(4, 3)).toHaveAccessibleName("Row 5, column 4: orange block");
  await expect.poll(() => board.shows(4, 3, "5")).toBe(true);

  await page.keyboard.press("z");
  await expect(board.piece(1)).toHaveAccessibleName("Piece 2: orange, 2 high and 1 wide.");
  for (const key of ["2", "ArrowDown", "ArrowDown", "ArrowDown", "End", "ArrowLeft", "Enter"]) {
    await page.keyboard.press(key);
  }
  await expect(board.piece(2)).toBeFocused();
  for (const key of ["Enter", "ArrowUp"]) await page.keyboard.press(key);
  await expect(commentary).toContainText(
    "Ready to place piece 3 at row 3, column 3. It clears row 3 and column 4.",
  );
  await page.keyboard.press("Enter");
  await player.button("Quick race").click();
  await expect(page).toHaveURL(/#\/blocks\/queue\/2\/easy\/bots$/);
  await expect
    .poll(() => player.heard.find(({ type }) => type === "queued"))
    .toMatchObject({ game: "blocks" });
});

test("a race outlasts a reload, is reviewed in its replay, and leaves a ghost", async ({
  player,
  server,
}) => {
  const { page } = player;
  const board = new GridPlayer(player);
  const ada = await Guest.seated(server, "Ada", await player.host(SAMPLE));
  await player.sees("Blocks, 5 by 5, 3 pieces, par 3");
  await player.button("Start now").click();
  await ada.reaches("racing");
  const rival = page.getByRole("region", { name: "Racers" });
  const picture = () => rival.locator("canvas").screenshot();
  await board.puzzle();
  const dealt = await picture();
  ada.move(SOLUTION.slice(0, 1));
  await expect(rival.getByRole("img", { name: "43% done" })).toBeVisible();
  await expect.poll(async () => dealt.equals(await picture())).toBe(false);

  await board.drag(SAMPLE, [0, 0, 0]);
  await player.stored(1);
  await page.reload();
  await expect(board.cell(0, 0)).toHaveAccessibleName("Row 1, column 1: pink block");
  await player.button("Undo").click();
  await board.win();
  await expect(player.heading("You won!")).toBeVisible();
  expect(player.heard.filter(({ type }) => type === "reject")).toEqual([]);

  await player.link("Watch the replay").click();
  await player.button("Move 1: dead end").click();
  await player.sees(/^Placed piece 1 at row 1, column 1\. .* Better: piece \d at row \d/);
  await page.getByLabel("Compare with").selectOption("Optimal");
  await inspect(page, "blocks-replay");
  await player.link("Race this ghost").click();
  await player.button("Race this ghost").click();
  await player.seesMoves(0);
  await expect(board.piece(0)).toBeVisible();
  await expect(rival).toContainText("ghost");
});

test.describe("on the smallest phone", () => {
  test.use({ plain: true, sections: ADMIN });

  test("the daily has its own hints, leaderboard, solution and archive", async ({
    player,
    server,
  }) => {
    const { page } = player;
    await (await Guest.named(server, "Tuba")).play({ type: "start_challenge", kind: "daily" });
    await page.goto("./#/blocks/daily");
    await expect(player.link(/^New to Blocks/)).toBeVisible();
    await player.button("Start").click();
    await page.getByRole("button", { name: "Hint Free" }).click();
    await player.button("Show it").click();
    await player.sees(/^Put piece \d+ at row \d, column \d\. \w/);
    await inspect(page, "blocks-attempt");
    expect(await findSplitWords(page)).toEqual([]);
    await new GridPlayer(player).win();
    await player.sees("You are 1st of 1");
    await player.link(/Leaderboard/).click();
    const rows = page.getByRole("list", { name: "Ranks" }).getByRole("listitem");
    await expect(rows).toHaveText([/you.*1 hint/]);
    await player.link("The challenge").click();
    await player.link(/^Archive/).click();
    await expect(page).toHaveURL(/#\/blocks\/archive$/);
    await player
      .link(/Blocks/)
      .first()
      .click();
    await player.link(/solution/).click();
    await expect(page).toHaveURL(/#\/blocks\/daily\/\d{8}\/solution$/);
  });

  test("32 pieces, a Pattern's target and the rivals are all in sight", async ({ player }) => {
    const { page } = player;
    const rows = (first: string) => [first, ...Array<string>(9).fill(".".repeat(10))];
    const puzzle: BlocksPuzzle = {
      game: "blocks",
      grid: rows(".........."),
      pieces: Array.from({ length: 32 }, (_, at) => ({ shape: ["xx", "x."], color: at % 16 })),
      rules: { clear: "none", goal: { pattern: rows("xx........").with(1, "x.........") } },
    };
    await player.host(puzzle);
    await player.addBots(1);
    await player.button("Start now").click();
    const board = new GridPlayer(player);
    await expect(board.cell(0, 1)).toHaveAccessibleName("Row 1, column 2: empty, in the outline");
    const goal = page.getByText("Fill exactly the outline 3 to go");
    for (const part of [goal, board.grid, board.piece(0), board.piece(31), player.button("Undo")]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    await board.drag(puzzle, [31, 0, 0]);
    await expect(player.heading("You won!")).toBeVisible();
  });

  test("an event mixes the games by stage, and its projector and the console show the grids", async ({
    player,
    newPlayer,
    server,
  }) => {
    const { page } = player;
    await page.goto("./#/events/new");
    await page.getByRole("radio", { name: "Blocks" }).check();
    await page.getByRole("radio", { name: /cup/i }).check();
    await page.getByText(/^Stages/).click();
    await page.getByRole("group", { name: "Stage 2" }).getByLabel("Game").selectOption("Tubes");
    const [made] = await Promise.all([
      page.waitForResponse(/api\/v1\/events$/),
      page.getByRole("button", { name: /^Make/ }).click(),
    ]);
    const { id, code, stages } = (await made.json()) as EventView;
    expect(stages.map(({ game }) => game ?? "tubes")).toEqual(["blocks", "tubes"]);
    await player.sees(/^Tubes · Knock-out/);
    for (const name of ["Ada", "Ben"]) await Guest.entered(server, name, code);
    await page.goto(`./#/events/${id}/projector`);
    await page.getByRole("button", { name: /^Start/ }).click();
    await expect(page.getByRole("img", { name: "0% done" })).toHaveCount(2);
    await player.sees(/Blocks · Round 1/);

    const operator = await newPlayer();
    await openConsole(operator, "Rooms");
    await operator.sees("Blocks");
    await operator.link("Watch").click();
    await expect(operator.page.locator(".rival canvas")).toHaveCount(2);
  });
});
