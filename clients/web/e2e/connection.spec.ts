// Reloads, lost links, second tabs and restarts.

import { expect } from "@playwright/test";
import { test } from "./fixtures";
import { inspect } from "./inspect";
import { PUZZLE, solution } from "./player";

test("a reload keeps the board, the undo history and the clock @both", async ({ player }) => {
  await player.race(PUZZLE);
  const pours = solution(PUZZLE);
  await player.pour(...pours.slice(0, 3));
  const board = await player.board(PUZZLE.capacity);
  await player.stored(3);
  const clock = player.page.getByRole("timer");
  await expect(clock).not.toHaveText(/^0:0[01]/);

  await player.page.reload();
  await player.seesMoves(3);
  expect(await clock.textContent()).not.toMatch(/^0:0[01]/);
  expect(await player.board(PUZZLE.capacity)).toEqual(board);
  for (const moves of [2, 1, 0]) {
    await player.button("Undo").click();
    await player.seesMoves(moves);
  }
  expect(await player.board(PUZZLE.capacity)).toEqual(PUZZLE.tubes);

  // Back doesn't forfeit.
  await player.page.goBack();
  await player.page.getByRole("link", { name: /Your game is still on/ }).click();
  await player.win();
  await expect(player.heading("You won!")).toBeVisible();
});

test("a link that goes silent is noticed, and its pours are sent again", async ({ player }) => {
  let [sockets, silenced] = [0, 0];
  await player.page.routeWebSocket(/ws$/, (page) => {
    const [server, socket] = [page.connectToServer(), (sockets += 1)];
    page.onMessage((message) => socket !== silenced && server.send(message));
    server.onMessage((message) => socket !== silenced && page.send(message));
  });
  await player.race(PUZZLE);
  silenced = sockets;
  await player.pour(...solution(PUZZLE));
  await player.sees("Waiting for the server");
  await expect(player.heading("You won!")).toBeVisible();
  expect(sockets).toBe(silenced + 1);
});

test("a tab whose timers fire once a minute keeps its socket", async ({ player }) => {
  await player.page.clock.install();
  await player.host();
  await player.page.clock.pauseAt(Date.now() + 60_000);
  const count = (type: string) => player.heard.filter((message) => message.type === type).length;
  for (let minute = 0; minute < 10; minute += 1) {
    await player.page.clock.fastForward(60_000);
    // A real minute would be ample for any pong to arrive.
    await player.page.waitForTimeout(200);
  }
  expect(count("pong")).toBeGreaterThan(2);
  expect(count("welcome")).toBe(1);
});

test("a second tab takes over, and the first waits to be asked back", async ({ player }) => {
  const link = await player.host();
  const other = await player.page.context().newPage();
  await other.goto(link);
  await expect(other.getByRole("heading", { name: "Your room" })).toBeVisible();
  await expect(player.button("Play here")).toBeVisible();
  await inspect(player.page, "replaced");
  await player.button("Play here").click();
  await expect(player.heading("Your room")).toBeVisible();
  await expect(other.getByRole("button", { name: "Play here" })).toBeVisible();
});

test("a queue ticket is taken out again after a restart", async ({ player, newPlayer, server }) => {
  await player.page.goto("./#/queue/2/easy");
  await expect.poll(() => player.heard.at(-1)?.type).toBe("queued");
  await server.stop("SIGTERM");
  await player.sees("Reconnecting");
  await server.start();
  await (await newPlayer()).page.goto("./#/queue/2/easy");
  await player.racing();
});

test("a race goes on after the server is killed @both", async ({ player, server }) => {
  await player.race(PUZZLE);
  const pours = solution(PUZZLE);
  await player.pour(...pours.slice(0, 3));
  await player.stored(3);
  await server.stop("SIGKILL");
  await player.pour(...pours.slice(3, 5));
  await player.sees("Reconnecting… 2 moves to send");
  await inspect(player.page, "reconnecting");
  await server.start();
  await player.stored(5);
  await player.pour(...pours.slice(5));
  await expect(player.heading("You won!")).toBeVisible();
});

test("the invitation can be copied over plain HTTP", async ({ player, server }) => {
  await player.host(undefined, server.url.replace("127.0.0.1", "decant.test"));
  expect(await player.page.evaluate(() => "clipboard" in navigator)).toBe(false);
  await player.button("Copy").click();
  await player.sees("Copied.");
});
