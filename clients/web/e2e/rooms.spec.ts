// A room goes on, whoever comes and goes, and its results last.

import { expect } from "@playwright/test";
import { test } from "./fixtures";
import { Guest } from "./guest";
import { inspect } from "./inspect";
import { PUZZLE, solution, TINY } from "./player";

test.use({ plain: true });

test("a latecomer watches, is seated for the next race, and takes nobody's results away", async ({
  player,
  newPlayer,
}) => {
  const late = await newPlayer();
  await player.race(PUZZLE, "Idler");
  const pours = solution(PUZZLE);
  await late.page.goto(player.page.url());
  await late.sees("You will get a seat in the next");
  await inspect(late.page, "latecomer");
  await player.pour(...pours);
  await expect(late.heading(/ wins$/)).toBeVisible();
  await late.button("Ready").click();
  await expect(player.button("Ready")).toBeVisible();
  await expect(player.heading("You won!")).toBeVisible();
  await expect(player.standings).toHaveText([/you/, /Idler.*Didn't play/]);

  await player.start();
  await late.win();
  await expect(late.heading("You won!")).toBeVisible();
  await late.link("Running score").click();
  await expect(late.heading("After 2 races")).toBeVisible();
  await inspect(late.page, "history");
  await late.link(/^Race 1: .* wins/).click();
  await expect(late.standings).toHaveCount(2);
  await late.button("Copy as text").click();
  const text = await late.page.getByLabel("Message").inputValue();
  expect(text).toMatch(
    /^Decant results\n1\. .+: [\d:.]+, \d+ moves\n2\. Idler: Didn't play\nhttp.*#\/results\/\S+$/,
  );
  expect(text).toContain(late.page.url());
});

test("a spectator may ask for a seat, and a full room offers only a view", async ({
  player,
  newPlayer,
  server,
}) => {
  const link = await player.host();
  await player.page.getByLabel("Racers").selectOption("2");
  await Guest.seated(server, "Ada", link);
  const late = await newPlayer();
  await late.page.goto(link);
  await late.link("Watch instead").click();
  await late.sees("You are watching");
  await expect(late.button("Take a seat")).toHaveCount(0);
  await player.page.getByLabel("Racers").selectOption("3");
  await late.button("Take a seat").click();
  await expect(player.heading("Racers 3 of 3")).toBeVisible();
});

test("fifty racers' standings fill a projector, and last at their link @desktop", async ({
  player,
  newPlayer,
  server,
}) => {
  const { page } = player;
  const link = await player.host(PUZZLE, { watching: true });
  const names = [
    "Ben",
    "Amara Okafor",
    "Ben",
    "Maximilian Schwarzenberg",
    "Li Wei",
    "فاطمة",
    "Sofía",
    "Deft Crab",
  ];
  const pupils: Guest[] = [];
  for (let seat = 0; seat < 50; seat += 1)
    pupils.push(await Guest.seated(server, names[seat] ?? `Pupil ${seat + 1}`, link));
  await expect(player.heading("Racers 50 of 50")).toBeVisible();
  await inspect(page, "class-lobby");
  await player.button("Start now").click();
  await Promise.all(pupils.map((pupil) => pupil.reaches("racing")));
  const pours = solution(PUZZLE);
  for (const pupil of pupils.slice(44, 48)) pupil.move(pours.slice(0, 2));
  await Promise.all(pupils.slice(44, 48).map((pupil) => pupil.next("ack")));
  for (const pupil of pupils.slice(0, 44)) pupil.move(pours);

  async function allInSight(): Promise<void> {
    await expect(player.standings).toHaveCount(50);
    const rows = await player.standings.evaluateAll((rows) =>
      rows.map((row) => {
        const { top, right, bottom } = row.getBoundingClientRect();
        const size = parseFloat(getComputedStyle(row.querySelector("bdi") ?? row).fontSize);
        return top >= 0 && bottom <= 720 && right <= 1280 && size >= 20;
      }),
    );
    expect(rows).not.toContain(false);
  }
  await allInSight();
  await expect(player.button("Set up another race")).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("img", { name: "Joint 45th" })).toHaveCount(4);
  await expect(player.standings.filter({ hasText: "Didn't play" })).toHaveCount(2);
  await inspect(page, "class-results");
  await player.link("Running score").click();
  await expect(
    page.getByRole("list", { name: "Running score" }).getByRole("listitem").last(),
  ).toBeInViewport({ ratio: 0.9 });
  await inspect(page, "class-score");
  await player.link("Back").click();
  await player.link("Home").click();
  await player.link("Profile").click();
  await page.getByRole("navigation", { name: "Races that you hosted" }).getByRole("link").click();
  await allInSight();

  await server.admin("close", link.slice(-6));
  const pupil = await newPlayer(pupils[46]?.token);
  await pupil.page.setViewportSize({ width: 390, height: 780 });
  await pupil.page.goto(page.url());
  await expect(pupil.heading("You came joint 45th")).toBeVisible();
  await inspect(pupil.page, "class-results-on-a-phone");
});

test.describe(() => {
  // The 15 s for which a rematch waits pass in three.
  test.use({ haste: 5, grace: "10s" });
  test("a player who was away when the rematch began is brought back to the room", async ({
    player,
    server,
  }) => {
    const [host, ada] = [await Guest.named(server, "Host"), await Guest.named(server, "Ada")];
    host.send({ type: "create_room", settings: { players: 3, puzzle: TINY } });
    const code = (await host.next("room")).code ?? "";
    ada.send({ type: "join_room", code });
    await player.page.goto(`./#/room/${code}`);
    await expect(player.heading("Racers 3 of 3")).toBeVisible();
    host.send({ type: "start" });
    await player.win();
    await expect(player.heading("You won!")).toBeVisible();
    await player.page.goto("about:blank");
    for (const guest of [host, ada]) guest.send({ type: "ready" });
    await host.next("results");
    await host.reaches("racing");

    await player.page.goto("./");
    await player.link("Go to the room").click();
    await player.sees("You will get a seat in the next");
    await expect(player.page.locator("body")).not.toContainText("closed");
  });
});

test("an invitation opened from another lobby moves the player there", async ({
  player,
  server,
}) => {
  for (const name of ["Ada", "Ben"]) {
    const host = await Guest.named(server, name);
    host.send({ type: "create_room", settings: { players: 3 } });
    await player.page.goto(`./#/room/${(await host.next("room")).code ?? ""}`);
    await expect(player.page.getByRole("listitem")).toHaveText([new RegExp(`^${name}`), /you/]);
  }
});
