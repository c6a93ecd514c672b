// The replay viewer, and ghost races.

import { expect } from "@playwright/test";
import type { Pour } from "decant-client/protocol/server";
import { test } from "./fixtures";
import { inspect } from "./inspect";
import { PUZZLE, solution } from "./player";

test.use({ plain: true });

test("a race is watched again with its review, and a friend races its ghost @both", async ({
  player,
  newPlayer,
}) => {
  const { page } = player;
  await player.race(PUZZLE, "Idler");
  // Moving a lone unit on to the other empty tube wastes exactly one pour.
  const [[from, spare] = [0, 4]] = solution(PUZZLE);
  const detour: Pour[] = [
    [from, 9 - spare],
    [9 - spare, spare],
  ];
  await player.pour(...detour, ...solution(PUZZLE).slice(1));
  const moves = solution(PUZZLE).length + 1;
  await player.button("Dare a friend").click();
  const link = (await page.getByLabel("Message").inputValue()).split("\n")[1] ?? "";
  await player.button("Close").click();

  await player.link("Watch the replay").click();
  const position = page.getByRole("slider", { name: "Position" });
  await player.button("Move 2: +1").click();
  await player.sees("It cost 1 more move.");
  await page.getByLabel("Compare with").selectOption("Optimal");
  await inspect(page, "replay");
  await player.button("Step back").click();
  await expect(page.locator(".side")).toHaveText([/1 move/, /^Optimal1 move$/]);
  await player.button("Step forward").click();
  await page.getByRole("radio", { name: "0.5×" }).check();
  await player.button("Play").click();
  await player.button("Pause").click();
  await page.getByRole("radio", { name: "4×" }).check();
  await player.button("Play").click();
  await expect(position).toHaveValue(String(moves));
  await expect(page.locator(".side")).toContainText([`${moves} moves`, `${moves - 1} moves`]);
  await player.link("Back").click();
  await expect(player.button("Rematch")).toBeVisible();

  const friend = await newPlayer();
  await friend.page.goto(link);
  await expect(friend.heading(/^Can you beat/)).toBeVisible();
  await inspect(friend.page, "dare");
  await friend.button("Race this ghost").click();
  const ghost = friend.page.getByRole("region", { name: "Racers" });
  await expect(ghost).toContainText(`ghost${moves} moves`);
  expect(friend.puzzle().tubes).toEqual(PUZZLE.tubes);
  await friend.win();
  await expect(friend.heading("The ghost won")).toBeVisible();
  await inspect(friend.page, "ghost-results");
  await friend.button("Play again").click();
  await friend.seesMoves(0);

  await player.link("Home").click();
  await player.link("Inbox, 1 unread").click();
  await player.link(/raced your ghost, and you won/).click();
  await expect(player.standings).toHaveCount(2);
});
