// The server behind config/nginx.conf: with TLS, and under /sort/.

import { expect } from "@playwright/test";
import { test as base } from "./fixtures";
import { Nginx } from "./nginx";
import { PUZZLE } from "./player";

const test = base.extend<{ nginx: Nginx }>({
  nginx: async ({ server }, provide) => {
    const nginx = new Nginx();
    await nginx.start(server.url);
    await provide(nginx);
    await nginx.discard();
  },
});

test.use({ ignoreHTTPSErrors: true, plain: true });

test("page, assets, links and socket work behind nginx", async ({ player, newPlayer, nginx }) => {
  const home = `${nginx.origin}/sort/`;
  const guest = await newPlayer();
  const [fetched, failed, sockets] = [[], [], []] as [string[], string[], string[]];
  for (const { page } of [player, guest]) {
    page.on("websocket", (socket) => sockets.push(socket.url()));
    page.on("response", (answer) => (answer.status() < 400 ? fetched : failed).push(answer.url()));
  }
  const outside = (urls: string[]) => urls.filter((url) => !url.startsWith(home));
  const links = () =>
    player.page
      .locator("a[href], link[href]")
      .evaluateAll((all) => all.map((link) => (link as HTMLAnchorElement).href));

  // People leave out the last slash.
  await player.page.goto(home.slice(0, -1));
  await expect(player.page).toHaveURL(home);
  await expect(player.button("Create a room")).toBeVisible();
  expect(outside(await links())).toEqual([]);

  const invitation = await player.host(PUZZLE, { address: home });
  expect(invitation).toMatch(new RegExp(`^${home}\\?invite=race#/room/\\w{6}$`));
  await guest.page.goto(invitation);
  await expect(player.heading("Racers 2 of")).toBeVisible();
  await player.start();
  await guest.racing();
  await expect.poll(() => guest.colorsIn(0)).toEqual(PUZZLE.tubes[0]);
  expect(await guest.painter()).toBe("worker");
  await player.win();
  await expect(player.heading("You won!")).toBeVisible();
  expect(outside(await links())).toEqual([]);
  await player.link("Watch the replay").click();
  await expect.poll(() => fetched.join()).toContain(`${home}api/v1/replays/`);

  expect(new Set(sockets)).toEqual(new Set([`${home.replace("https", "wss")}ws`]));
  expect(fetched.join()).toContain(`${home}assets/`);
  expect(outside(fetched)).toEqual([home.slice(0, -1)]);
  expect(failed).toEqual([]);

  // The cookie is kept under the prefix too.
  await player.page.goto(home);
  const name = await player.page.getByText(/^You are (?!the host)/).textContent();
  expect(await player.page.context().cookies()).toMatchObject([
    { secure: true, path: "/sort/api/v1/browser" },
  ]);
  await player.page.evaluate(() => localStorage.clear());
  await player.page.reload();
  await player.sees(name?.split(" · ")[0] ?? "");

  // The server itself would answer 403.
  expect((await guest.page.goto(`${home}relay`))?.status()).toBe(404);
});
