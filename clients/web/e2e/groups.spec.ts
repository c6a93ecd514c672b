// Groups: a teacher's class, and a pupil's way into and out of it.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import type { EventView, GroupView } from "decant-client/protocol/api";
import { test } from "./fixtures";
import { Guest } from "./guest";
import { inspect } from "./inspect";

test.use({ plain: true });

test("a teacher makes a class, races it, and sees who has played", async ({ player, server }) => {
  const { page } = player;
  const home = () => player.link("The group").click();
  await page.goto("./");
  await player.link(/^Groups/).click();
  await page.getByLabel("Name of the group").fill("Class 7B");
  await page.getByLabel("Made-up names only").check();
  await player.button("Make the group").click();
  const code = await page.getByLabel("Invitation link").inputValue();
  const pupils: Guest[] = [];
  for (const name of ["Ada", "Ben", "Cy"]) {
    const pupil = await Guest.named(server, name);
    await pupil.ask("POST", "groups/join", { code });
    pupils.push(pupil);
  }
  const [ada, ben] = pupils as [Guest, Guest];

  await player.button("Host and watch").click();
  await player.sees("Only the group's members can enter");
  const room = await page.getByLabel("Invitation link").inputValue();
  for (const pupil of [ada, ben]) pupil.send({ type: "join_room", code: room });
  await expect(player.heading("Racers 2 of")).toBeVisible();
  await player.button("Start now").click();
  for (const pupil of [ada, ben]) await pupil.solveNext();
  await expect(player.standings).toHaveCount(2);
  await page.goBack();
  const table = page.getByRole("list", { name: "Table" }).getByRole("listitem");
  await expect(table.first().getByLabel("2 points")).toBeVisible();
  await expect(table.filter({ hasText: /\bAda\b/ })).toHaveCount(0);
  expect(readFileSync(await player.download("CSV"), "utf8")).toContain("rank,name,points");
  await inspect(page, "group");

  await player.link(/^Progress/).click();
  await player.sees("2 of 3");
  await expect(
    page.getByRole("row").filter({ has: page.getByText("Cy", { exact: true }) }),
  ).toContainText("Not yet");
  expect(readFileSync(await player.download("CSV"), "utf8")).toContain(",Ada,1,1,2,");
  await inspect(page, "group-progress");
  await home();

  await player.link(/^Members/).click();
  const manage = (name: string) =>
    page
      .getByRole("listitem")
      .filter({ hasText: `Own name: ${name}` })
      .getByRole("button")
      .click();
  await manage("Cy");
  await player.answer("Remove from the group");
  await player.answer("Remove");
  await manage("Ben");
  await player.answer("Make a moderator");
  await expect(player.button("Manage Ben")).toBeVisible();
  await inspect(page, "group-members");
  await page.getByRole("button", { name: /^Let back in/ }).click();
  await expect(player.heading("Removed")).toHaveCount(0);
  await home();

  await player.link(/^Group settings/).click();
  await player.button("Begin a new season").click();
  await player.answer("Begin a new season");
  await player.sees("This is season 2.");
  await player.button("Make a new code").click();
  await player.answer("Make a new code");
  await expect(page.getByText(/^The code is/)).not.toContainText(code.slice(-8));
  await inspect(page, "group-settings");
  await home();
  await player.sees("No race has counted in this season");
  await page.getByLabel("Season").selectOption({ index: 1 });
  await expect(table.first().getByLabel("2 points")).toBeVisible();

  await player.link("Hold a tournament").click();
  await player.button("Make the tournament").click();
  await player.sees("The group's members can type it");
  await home();
  await expect(player.link(/^Class tournament Open for entry/)).toBeVisible();
  await player.link(/^Group settings/).click();
  await player.button("Delete the group").click();
  await player.answer("Delete the group");
  await player.sees("A group is a club or a class");
});

test("a pupil joins by code, enters the class's event, leaves, and hears of a removal", async ({
  player,
  server,
}) => {
  const { page } = player;
  const [teacher, outsider] = [
    await Guest.named(server, "Ms Li"),
    await Guest.named(server, "Zed"),
  ];
  const wish = { name: "Class 7B", made_up_names: true };
  const { id, code } = await teacher.ask<GroupView>("POST", "groups", wish);
  const stages = [{ format: "arena", duration_ms: 60_000 }];
  const plan = { name: "Class arena", stages, settings: { group: id } };
  const event = await teacher.ask<EventView>("POST", "events", plan);
  for (const guest of [teacher, outsider])
    await guest.play({ type: "start_challenge", kind: "daily" });

  await page.goto(`./#/event/${event.code}`);
  await player.sees("join the group first");
  await player.link("Home").click();
  await page.getByLabel("Code or link").fill(code?.toLowerCase() ?? "");
  await player.button("Join").click();
  await player.sees("You are ");
  await inspect(page, "group-invitation");
  await player.button("Join").click();
  await player.sees("In this group you are");
  await expect(player.link(/^Progress/)).toHaveCount(0);
  await player.link(/^Daily and weekly boards/).click();
  await expect(page.getByRole("list", { name: "Ranks" }).getByRole("listitem")).toHaveText([
    /Ms Li/,
  ]);
  await player.link("The group").click();
  await player.link(/^Class arena/).click();
  await player.button("Enter").click();
  await player.sees("You are in.");
  await player.link("The group").click();

  await player.link(/^Group settings/).click();
  await player.button("Leave the group").click();
  await player.answer("Leave");
  await page.getByLabel("Group code").fill(code ?? "");
  await player.button("Join").click();
  await player.sees("In this group you are");
  const { members } = await teacher.ask<GroupView>("GET", `groups/${id}`);
  await teacher.ask("DELETE", `groups/${id}/members/${members[1]?.id ?? ""}`);
  await player.sees("You are no longer in the group Class 7B");
  await expect(player.link("Join a group")).toBeVisible();
});
