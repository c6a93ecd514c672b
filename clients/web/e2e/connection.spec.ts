// Reloads, lost links, second tabs and restarts.

import { expect } from "@playwright/test";
import { test } from "./fixtures";
import { inspect } from "./inspect";
import { PUZZLE, solution } from "./player";

test("a reload keeps the board, the undo history and the clock", async ({ player }) => {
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

for (const store of ["embedded", "redis"] as const) {
  test.describe(() => {
    test.use({ store, grace: "100s" });
    test(`on the ${store} store, a race goes on after a kill, with its clock held`, async ({
      player,
      newPlayer,
      server,
    }) => {
      const friend = await newPlayer();
      await friend.page.goto(await player.host(PUZZLE));
      await player.start();
      const pours = solution(PUZZLE);
      await player.pour(...pours.slice(0, 3));
      await player.stored(3);
      const room = friend.page.url();
      await server.stop("SIGKILL");
      await friend.page.goto("about:blank");
      await player.pour(...pours.slice(3, 5));
      await player.sees("Reconnecting… 2 moves to send");
      if (store === "embedded") await inspect(player.page, "reconnecting");

      await server.start();
      await player.sees("The clock is held while everyone comes back.");
      await expect(player.page.getByRole("timer")).toContainText("Clock held");
      await Promise.all([player.sees(/The clock goes on in \d s/), friend.page.goto(room)]);
      await expect(player.page.getByRole("timer")).not.toContainText("Clock held");
      await player.stored(5);
      await player.pour(...pours.slice(5));
      await expect(player.heading("Sorted!")).toBeVisible();
      await friend.win();
      await expect(player.heading("You won!")).toBeVisible();
      await expect(friend.heading("You came 2nd")).toBeVisible();
    });
  });
}

test("pours made with no connection outlast a reload", async ({ player, server }) => {
  await player.race(PUZZLE);
  let cut = false;
  await player.page.routeWebSocket(/ws$/, (page) => {
    if (cut) void page.close();
    else page.connectToServer();
  });
  await player.page.reload();
  await player.racing();
  cut = true;
  await server.restart();
  await player.pour(...solution(PUZZLE).slice(0, 4));
  await player.sees("Reconnecting… 4 moves to send");
  await player.page.reload();
  await player.sees("Reconnecting");
  cut = false;
  await player.seesMoves(4);
  await player.pour(...solution(PUZZLE).slice(4));
  await expect(player.heading("You won!")).toBeVisible();
});

test("the invitation can be copied over plain HTTP", async ({ player, server }) => {
  await player.host(undefined, { address: server.url.replace("127.0.0.1", "decant.test") });
  expect(await player.page.evaluate(() => "clipboard" in navigator)).toBe(false);
  await player.button("Copy").click();
  await player.sees("Copied.");
});
