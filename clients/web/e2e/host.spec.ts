// The host: their role, their controls and their own puzzle.

import { expect } from "@playwright/test";
import { test } from "./fixtures";
import { Guest } from "./guest";
import { inspect } from "./inspect";
import { Player, PUZZLE, solution, TINY } from "./player";
import { seatIdler } from "./server";

test.use({ plain: true });

const ONE_WRONG_UNIT = "red blue green red\nblue green red blue\ngreen red blue red\n-\n-\n";

for (const watching of [false, true]) {
  test(`a host who ${watching ? "watches" : "races"} keeps the room through Back, Profile, a second tab and a level`, async ({
    player,
    server,
  }) => {
    const { page } = player;
    await Guest.seated(server, "Pupil", await player.host(undefined, { watching }));
    const back = player.link(/You are the host of \w{6}/);
    await page.goBack();
    await player.link("Profile").click();
    await back.click();
    await expect(player.button("Manage Pupil")).toBeVisible();

    const tab = new Player(await page.context().newPage());
    await tab.page.goto("./");
    await expect(tab.button("Manage Pupil")).toBeVisible();
    await tab.page.close();
    await player.button("Play here").click();

    await player.link("Home").click();
    await player.link(/^Campaign/).click();
    await player.link("Play level 1").click();
    if (watching) {
      await player.button("Leave").click();
      await player.link("Home").click();
      await back.click();
    } else {
      // Nobody can hold two seats.
      await player.sees("playing elsewhere gives the room to one of them");
      await player.button("Go back to it").click();
    }
    await expect(player.button("Manage Pupil")).toBeVisible();
  });
}

test("when the host has closed their tab, the others are told, and then may start", async ({
  player,
  newPlayer,
  server,
}) => {
  const [link, pupil] = [await player.host(), await newPlayer()];
  await Guest.seated(server, "Ada", link);
  await pupil.page.goto(link);
  await expect(pupil.heading("Racers 3 of")).toBeVisible();
  await player.page.close();
  await pupil.sees(/The host is away. In \d+ s, anyone may start/);
  await pupil.button("Start now").click({ timeout: 45_000 });
  await pupil.racing();
});

test("a deleted host gives up their seat and the room", async ({ player, server }) => {
  const host = await Guest.named(server, "Host");
  host.send({ type: "create_room", settings: { players: 3 } });
  await player.page.goto(`./#/room/${(await host.next("room")).code ?? ""}`);
  await expect(player.heading("Racers 2 of")).toBeVisible();
  await host.ask("DELETE", "me");
  await expect(player.heading("Your room")).toBeVisible();
  await expect(player.heading("Racers 1 of")).toBeVisible();
});

test("the host removes, lets back in, locks, renames and hands over", async ({
  player,
  newPlayer,
  server,
}) => {
  const { page } = player;
  const link = await player.host();
  const ben = await newPlayer((await Guest.named(server, "Ben")).token);
  await ben.page.goto(link);
  await expect(ben.heading("Lobby")).toBeVisible();
  await Guest.seated(server, "Ben", link);
  const bens = page.getByRole("button", { name: /^Manage Ben #\w+$/ });
  await expect(bens).toHaveCount(2);

  await bens.first().click();
  await inspect(page, "player-menu");
  await player.button("Remove from the room").dblclick();
  await ben.sees(/removed/);
  await expect(player.heading("Racers 2 of")).toBeVisible();
  await ben.button("Try again").click();
  await ben.sees(/removed/);
  await expect(ben.link("Watch instead")).toHaveCount(0);
  await inspect(page, "removed");
  await page.getByRole("button", { name: /^Let back in: Ben/ }).click();
  await expect(page.getByRole("list", { name: "Removed" })).toHaveCount(0);
  await ben.button("Try again").click();
  await expect(ben.heading("Lobby")).toBeVisible();

  await page.getByRole("switch", { name: "Lock the room" }).click();
  await expect(page.getByRole("switch", { name: "Lock the room" })).toBeChecked();
  await expect(Guest.seated(server, "Stranger", link)).rejects.toThrow("locked");

  await bens.last().click();
  await player.answer("Rename in this room");
  await page.getByLabel("Name", { exact: true }).fill("Ben K");
  await player.answer("Save");
  await ben.sees("In this room, the host has named you Ben K.");
  await player.button("Manage Ben K").click();
  await player.answer("Make host");
  await player.answer("Hand over");
  await expect(player.heading("Lobby")).toBeVisible();
  await ben.button("Leave the room").click();
  await ben.answer("Leave");
  await expect(player.heading("Your room")).toBeVisible();
});

test("the host removes a racer in mid-race, and ends the race", async ({ player, server }) => {
  const link = await player.host(PUZZLE);
  const [ada, ben] = [
    await Guest.seated(server, "Ada", link),
    await Guest.seated(server, "Ben", link),
  ];
  await player.start();
  for (const guest of [ada, ben]) {
    guest.move(solution(PUZZLE).slice(0, 2));
    await guest.next("ack");
  }
  await player.button("Host's controls").click();
  await inspect(player.page, "host-tools");
  await player.button("Manage Ben").click();
  await player.answer("Remove, and forfeit their race");
  await expect(player.button("Let back in: Ben")).toBeVisible();
  await player.answer("End the race");
  await player.answer("End the race");
  await expect(player.standings).toHaveText([/Ada.*Unfinished/, /Ben.*Left/, /you.*Didn't play/]);
});

test("a host's own puzzle is started from its text, and kept through a reload and a race", async ({
  player,
}) => {
  const { page } = player;
  const text = "red blue\nblue red\n-";
  seatIdler(await player.host());
  await player.paste(text);
  await page.reload();
  await expect(page.getByLabel("A tube a line")).toHaveValue(text);
  await player.start();
  expect(player.puzzle().tubes).toEqual(TINY.tubes);
  await player.win();
  await player.button("Set up another race").click();
  await player.sees("Your puzzle is solvable");
  await page.getByLabel("Racers").selectOption("3");
  await page.reload();
  await player.sees("The host's own puzzle: 3 tubes, 2 colours, par 3");
  await expect(page.getByLabel("A tube a line")).toHaveValue(text);

  await player.paste(JSON.stringify({ ...TINY, rules: { move_limit: 1 } }));
  await expect(page.getByText("Your puzzle is solvable")).toHaveCount(0);
  await player.button("Start now").click();
  await expect(page.getByRole("alert")).toContainText(/sol(v|ution)/);
  await expect(player.heading("Your room")).toBeVisible();
  await inspect(page, "own-puzzle-refused");
});

test("a match rule is shown above the board, and lets a colour land on another", async ({
  player,
}) => {
  const tubes = [[1, 0, 2], [0, 2, 1], [0, 2, 1], []];
  seatIdler(await player.host({ capacity: 3, tubes, rules: { match: "item.color <= top.color" } }));
  await player.start();
  await player.racing();
  await expect(
    player.page.getByRole("img", { name: /blue pours onto blue or green/i }),
  ).toBeVisible();
  await player.pour([0, 3], [1, 3]);
  await player.seesMoves(2);
  await inspect(player.page, "match-rule");
  await player.button("Restart").click();
  await player.win();
  await expect(player.heading("You won!")).toBeVisible();
});

test("the server reads a pasted puzzle, and names what is wrong with it", async ({ player }) => {
  const { page } = player;
  await player.host();
  const use = async (text: string): Promise<void> => {
    await player.paste(text);
    await player.button("Use this puzzle").click();
  };
  await use(ONE_WRONG_UNIT);
  await expect(page.getByRole("alert")).toContainText(/red.*green|green.*red/);
  await use("red blue\nbleu red\n-");
  await expect(page.getByRole("alert")).toContainText("bleu");
  await use("red ".repeat(5000));
  await expect(page.getByRole("alert")).toContainText("too much text");

  await page.getByRole("switch", { name: "from the top down" }).check();
  await use("blue red\nred\nblue");
  await player.sees("Your puzzle is solvable");
  await player.addBots(1);
  await player.start();
  expect(player.puzzle().tubes).toEqual([[0, 1], [0], [1]]);
});
