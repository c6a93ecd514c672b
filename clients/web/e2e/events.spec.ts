// Events: making one, running it, racing in it, and showing it to a room.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import type { EventView } from "decant-client/protocol/api";
import { test } from "./fixtures";
import { Guest } from "./guest";
import { inspect } from "./inspect";
import { type Player, solution, TINY } from "./player";
import { binary, ENV, type Server } from "./server";

test.use({ plain: true });

/** Makes an event of tiny puzzles, whose organiser is on a bare socket. */
async function hold(server: Server, wish: object) {
  const organiser = await Guest.named(server, "Olga");
  const event = await organiser.ask<EventView>("POST", "events", {
    name: "Friday <b>Cup</b>",
    stages: [{ format: "series", races: 3 }],
    settings: { puzzle: TINY },
    break_ms: 600_000,
    ...wish,
  });
  const act = (action: string, body?: object) =>
    organiser.ask<EventView>("POST", `events/${event.id}/${action}`, body);
  return { organiser, event, act };
}

async function openForm({ page }: Player): Promise<void> {
  await page.goto("./");
  await page.getByRole("link", { name: /^Tournaments/ }).click();
  await page.getByRole("link", { name: "Hold a tournament" }).click();
}

test("a cup goes from a preset to its podium on a projector, and leaves a record @desktop", async ({
  player,
  server,
}) => {
  const { page } = player;
  await openForm(player);
  await page.getByLabel("Cup: heats, then a final").check();
  await page.getByText("Stages and timing").click();
  await page.getByRole("combobox", { name: "Rounds", exact: true }).selectOption({ label: "1" });
  await page.getByLabel("Break").selectOption({ label: "0 seconds" });
  await page.getByLabel("Name", { exact: true }).fill("Friday Cup");
  await player.button("Make the tournament").dblclick();
  const link = await page.getByLabel("Invitation link").inputValue();
  await player.link("Projector view").click();
  await expect(player.button("Start")).toBeDisabled();
  const guests: Guest[] = [];
  for (const name of ["Ada", "=Ben", "Cy"]) guests.push(await Guest.entered(server, name, link));
  const [ada, ben, cy] = guests as [Guest, Guest, Guest];
  await expect(page.getByRole("list", { name: "Entrants" }).getByRole("listitem")).toHaveCount(3);
  await inspect(page, "projector-open");

  await player.button("Start").dblclick();
  const boards = page.getByRole("region", { name: "Racers" }).getByRole("listitem");
  await expect(boards).toHaveCount(3);
  await inspect(page, "projector-boards");
  await player.button("Pause").click();
  await expect(player.button("Resume")).toBeVisible();
  for (const guest of [cy, ben, ada]) await guest.solveNext();
  await expect(player.standings).toHaveText([/Cy3$/, /Ben2$/, /Ada1$/]);
  await player.button("Resume").click();

  // The best seed has a bye, so the other two meet.
  await expect(boards).toHaveText([/Ben/, /Ada/]);
  await player.button("Pause").click();
  await expect(player.button("Resume")).toBeVisible();
  for (const guest of [ada, ben]) await guest.solveNext();
  await expect(page.getByRole("list", { name: "Final", exact: true })).toHaveText(/Cy.*Ada/);
  await inspect(page, "projector-bracket");
  await player.button("Resume").click();
  for (const guest of [ada, cy]) await guest.solveNext();
  const podium = page.getByRole("list", { name: "Podium" }).getByRole("listitem");
  await expect(podium).toHaveText(["Ada1st", "Cy2nd", "=Ben3rd"]);
  await inspect(page, "projector-podium");

  await player.link("Back to the tournament").click();
  await expect(player.standings.first()).toContainText(
    /Winner · 3 races · .* in all · entered 1st/,
  );
  await inspect(page, "event-finished");
  expect(readFileSync(await player.download("CSV"), "utf8")).toMatch(/,1,Ada,1,/);
  const verify = ["verify", await player.download("Record")];
  expect(() => execFileSync(binary("decant"), verify, { env: ENV })).not.toThrow();
  await player.button("Copy as text").click();
  await expect(page.getByLabel("Message")).toHaveValue(/\n1\. Ada: Winner · 1 point/);
  await player.answer("Close");
  await player.link(/^Knock-out round 2/).click();
  await expect(player.link("Watch the replay")).toBeVisible();
  await player.link("Back").click();
  await player.link("Tournaments").click();
  await expect(player.link(/^Friday Cup Finished/)).toHaveCount(1);
});

test("an entrant is taken to each race from any screen, and back to the table", async ({
  player,
  server,
}) => {
  const { page } = player;
  const { event, act } = await hold(server, { break_ms: 0 });
  const ada = await Guest.entered(server, "Ada", event.code);
  await page.goto("./");
  await page.getByLabel("Code or link").fill(event.code.toLowerCase());
  await player.button("Join").click();
  await expect(player.heading("Friday <b>Cup</b>")).toBeVisible();
  await player.sees("You are in.");
  await inspect(page, "event-open");

  await player.link("Tournaments").click();
  await player.link("Home").click();
  await expect(player.link(/^Friday.* It starts when an organiser says/)).toBeVisible();
  await player.link("Profile").click();
  await act("start");
  await player.racing();
  await act("pause");
  await page.reload();
  await player.win();
  await expect(player.heading("Sorted!")).toBeVisible();
  await ada.solveNext();
  await expect(player.heading("You won!")).toBeVisible();
  await expect(player.button("Rematch")).toHaveCount(0);
  await player.sees("An organiser has paused it");
  await player.sees("1st of 2");
  await player.sees("Next: Round 2 of 3");
  await inspect(page, "event-paused");

  // A level keeps them from their seat until they give it up.
  await player.link("Tournaments").click();
  await player.link("Home").click();
  await player.link(/^Campaign/).click();
  await player.link("Play level 1").click();
  await player.racing();
  await act("resume");
  await player.sees("Your race is on: Friday");
  await inspect(page, "event-call");
  await player.button("Race").click();
  await player.sees("You would lose your board in level 1");
  await player.answer("Leave the other game");
  await expect(player.tubes).toHaveCount(TINY.tubes.length);
  await player.sees("of 2");
  await ada.solveNext();
  await player.pour(...solution(TINY));

  // With no break, the next heat follows at once.
  await ada.solveNext();
  await player.seesMoves(0);
  await player.pour(...solution(TINY));
  await expect(player.heading("You came 2nd")).toBeVisible();
  await player.button("Back to the tournament").click();
  await player.sees("You came 2nd of 2.");
  await player.link("Tournaments").click();
  await player.link("Home").click();
  await player.link(/^Inbox/).click();
  await player.link(/has finished. You came 2nd of 2/).click();
  await expect(player.heading("Ada wins")).toBeVisible();
});

test("an entrant can leave and come back, and is told of a void, a removal and a closed entry", async ({
  player,
  newPlayer,
  server,
}) => {
  const { page } = player;
  const { organiser, event, act } = await hold(server, { late_entry: false });
  await Guest.entered(server, "Ada", event.code);
  await page.goto(`./#/event/${event.code}`);
  await player.button("Leave").click();
  await player.answer("Leave");
  await player.sees("You have left.");
  await player.sees("Entry closes at the start.");
  await page.reload();
  await player.button("Enter again").click();
  await player.sees("You are in.");
  const { standings } = await act("start");
  await player.racing();
  await act("void", { stage: 0, round: 0 });
  await expect(player.heading("Next race in")).toHaveText(/(10:00|9:\d\d)$/);
  await player.sees("Voided, and to be run again: Round 1 of 3");

  const latecomer = await newPlayer();
  await latecomer.page.goto(`./#/event/${event.code}`);
  await latecomer.sees("its entry has closed");
  await expect(latecomer.standings).toHaveCount(2);
  await expect(latecomer.button("Enter")).toHaveCount(0);

  await organiser.ask("DELETE", `events/${event.id}/entrants/${standings[1]?.id ?? ""}`);
  await player.sees("An organiser removed you.");
  await expect(latecomer.standings).toHaveCount(1);
});

test("an organiser renames, removes, readmits, voids, shares the work and ends early", async ({
  player,
  server,
}) => {
  const { page } = player;
  await openForm(player);
  for (const fold of ["Stages and timing", "Puzzles", "Start and entry"])
    await page.getByText(fold, { exact: true }).click();
  await page.getByLabel("Break").selectOption({ label: "10 minutes" });
  await page.getByLabel("Variation").selectOption({ label: "Your own" });
  await page.getByLabel("Start at a set time").check();
  await page.getByLabel("Repeat every week").check();
  await page.getByLabel("A tube a line").fill("{tubes:[[0,1],[1,0],[]],rules:{move_limit:1}}");
  await player.button("Make the tournament").click();
  await expect(page.getByRole("alert")).toContainText("unsolvable");
  await inspect(page, "event-form");
  await page.getByLabel("A tube a line").fill("red blue\nblue red\n-");
  await player.button("Make the tournament").click();
  await expect(player.heading("Starts in")).toHaveText(/\d:\d\d$/);
  const link = await page.getByLabel("Invitation link").inputValue();
  const guests: Guest[] = [];
  for (const name of ["Ada", "Rude", "Cy"]) guests.push(await Guest.entered(server, name, link));

  await player.button("Manage Rude").click();
  await player.answer("Rename in this tournament");
  await page.getByLabel("Name", { exact: true }).fill("Ben");
  await player.answer("Save");
  await player.button("Manage Cy").click();
  await player.answer("Remove from the tournament");
  await page
    .getByRole("dialog")
    .last()
    .getByRole("button", { name: "Remove", exact: true })
    .dblclick();
  const entrants = page.getByRole("list", { name: "Entrants" }).getByRole("listitem");
  await expect(entrants).toHaveText(["Ada", "Ben"]);
  await page.getByLabel("Another organiser").selectOption({ label: "Ada" });
  await player.button("Add").click();
  await expect(player.button("Stand down")).toBeVisible();
  await inspect(page, "event-organiser");
  await player.button("Let back in: Cy").click();
  await expect(player.heading("Removed")).toHaveCount(0);

  await player.button("Start").click();
  // Ben stays connected, and never plays.
  await guests[0]?.solveNext();
  await player.button("End the round").click();
  await player.answer("End the round");
  await expect(player.standings.first().getByLabel("1 point")).toBeVisible();
  await player.button("Void the round").click();
  await player.answer("Void and rerun");
  await expect(player.standings.getByLabel("0 points")).toHaveCount(2);
  await player.button("End early").click();
  await player.answer("End early");
  await player.link("Next week's tournament").click();
  await expect(page.getByLabel("Invitation link")).toHaveValue(RegExp(`${new URL(link).hash}$`));
  await player.button("Call it off").click();
  await player.answer("Call it off");
  await expect(player.heading("It was called off")).toBeVisible();
});

test.describe(() => {
  // The event never finishes, so nothing is sent there.
  const url = "http://127.0.0.1:9/";
  test.use({
    access: `[[webhooks]]\nurl = "${url}"\nformat = "slack"\nname = "club"\nfor_organisers = true`,
  });

  test("an arena is made from its preset, for one of the operator's webhooks", async ({
    player,
    server,
  }) => {
    const { page } = player;
    await openForm(player);
    await page.getByLabel("Arena: 30 minutes").check();
    await page.getByLabel("Post the final standings to").selectOption({ label: "club" });
    const sent = page.waitForRequest("**/api/v1/events");
    await player.button("Make the tournament").click();
    expect((await sent).postDataJSON()).toMatchObject({ webhook: "club" });
    const link = await page.getByLabel("Invitation link").inputValue();
    for (const name of ["Ada", "Ben"]) await Guest.entered(server, name, link);
    await player.button("Start").click();
    await expect(player.heading("The arena ends in")).toHaveText(/(30:00|29:\d\d)$/);
    await player.button("Race in it too").click();
    await player.sees("Nobody else is free");
  });
});

test("in a large event, a phone reads the whole table only when asked to", async ({
  player,
  server,
}) => {
  const { event } = await hold(server, {});
  await Promise.all(
    Array.from({ length: 70 }, (_, index) => Guest.entered(server, `P${index}`, event.code)),
  );
  const reads: string[] = [];
  player.page.on("request", (request) => {
    if (request.url().includes(`/api/v1/events/${event.id}`)) reads.push(request.url());
  });
  await player.page.goto(`./#/event/${event.code}`);
  await player.sees("You are in.");
  const entrants = player.page.getByRole("list", { name: "Entrants" }).getByRole("listitem");
  await expect(entrants).toHaveCount(5);
  expect(reads).toEqual([]);
  await player.button("Show the whole table").click();
  await player.button("Show more").click();
  await expect(entrants).toHaveCount(71);
});
