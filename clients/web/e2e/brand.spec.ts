// An operator's own brand, a page that embeds the game, and what a chat shows of a link.

import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import type { EventView, GroupView, PuzzleEntry } from "decant-client/protocol/api";
import { test } from "./fixtures";
import { Guest } from "./guest";
import { inspect } from "./inspect";
import { Nginx } from "./nginx";
import { PUZZLE, solution, TINY } from "./player";
import { seatIdler } from "./server";

const file = (path: string): string => `'${join(import.meta.dirname, path)}'`;

test.use({ plain: true, ignoreHTTPSErrors: true });

/** What a chat's crawler would read. It runs no script, and sends no fragment. */
function previewOf(page: Page, link: string) {
  return page.evaluate(async (link) => {
    const html = await (await fetch(link)).text();
    const head = new DOMParser().parseFromString(html, "text/html").head;
    const tag = (name: string) =>
      head.querySelector(`[property="og:${name}"]`)?.getAttribute("content") ?? "";
    const picture = await (await fetch(tag("image"))).blob();
    const { width, height } = await createImageBitmap(picture);
    const kind = `${picture.type} ${width}x${height}`;
    return { html, title: tag("title"), image: tag("image"), kind };
  }, link);
}

test.describe(() => {
  test.use({
    sections: `[page]
      title = "Acme <Sort>"
      logo = ${file("acme/logo.svg")}
      icon = ${file("../public/icon-192.png")}
      accent = "#ffd400"
      terms_url = "https://example.org/terms"
      games = ["tubes"]
      modes = ["rooms", "daily", "events"]
      text = ${file("acme/text")}`,
  });

  test("a brand shows under a path prefix, and in previews", async ({ player, server }) => {
    const nginx = new Nginx();
    await nginx.start(server.url);
    try {
      const [{ page }, home] = [player, `${nginx.origin}/sort/`];
      await page.goto(`${home}#/campaign`);
      await expect(player.heading("Acme <Sort>")).toBeVisible();
      await expect(page).toHaveTitle("Acme <Sort>");
      await player.sees("Welcome to Acme <Sort>, from Acme.");
      await expect(page.locator(".logo:visible")).toHaveJSProperty("naturalHeight", 150);
      await expect(player.link("Terms of use")).toHaveAttribute(
        "href",
        "https://example.org/terms",
      );
      await expect(player.link(/^Daily/)).toBeVisible();
      await expect(page.getByText(/Quick race|Weekly|Campaign|Groups|Blocks|Decant/)).toHaveCount(
        0,
      );
      await inspect(page, "brand-home");
      const manifest: unknown = await page.evaluate(
        async () => (await fetch("manifest.webmanifest")).json() as Promise<unknown>,
      );
      expect(manifest).toMatchObject({ name: "Acme <Sort>", icons: [{ sizes: "192x192" }] });

      await page.goto(`${home}#/room/K7MX3D`);
      await player.sees("Acme has no such room.");
      const link = await player.host(undefined, { address: home });
      await expect(player.button("Start now")).toHaveCSS("background-color", "rgb(255, 212, 0)");
      await inspect(page, "brand-lobby");
      const invitation = await previewOf(page, link);
      expect(invitation).toMatchObject({
        title: "Join a race in Acme <Sort>",
        image: `${home}previews/game.png`,
        kind: "image/png 1200x630",
      });

      // The operator's own language has English behind it.
      await page.goto(`${home}?lang=fr`);
      await expect(page.locator("html")).toHaveAttribute("lang", "fr");
      const french = await page.getByLabel("Invitation link").inputValue();
      expect((await previewOf(page, french)).title).toBe("Rejoins une course de Acme <Sort>");
      await page.goto(`${home}?lang=fr#/`);
      await expect(player.button("Créer un salon")).toBeVisible();
    } finally {
      await nginx.discard();
    }
  });
});

test("a preview shows what any stranger may see, and says nothing of a code", async ({
  player,
  server,
}) => {
  const { page } = player;
  const ada = await Guest.named(server, "Ada");
  const stages = [{ format: "series", races: 1 }];
  const cup = await ada.ask<EventView>("POST", "events", { name: '"Spring" <Cup>', stages });
  const { id: group } = await ada.ask<GroupView>("POST", "groups", { name: "Class 7B" });
  const closed = await ada.ask<EventView>("POST", "events", {
    name: "7B",
    stages,
    settings: { group },
  });

  await page.goto(`./#/event/${cup.code}`);
  const link = await page.getByLabel("Invitation link").inputValue();
  const shown = await previewOf(page, link);
  expect(shown).toMatchObject({ title: cup.name, kind: "image/png 1200x630" });
  expect(shown.html).not.toContain(cup.code);
  const unknown = await previewOf(page, "?event=CCCCCC");
  expect(unknown.title).toBe("A tournament in Decant");
  for (const id of [cup.code, closed.id])
    expect(await previewOf(page, `?event=${id}`)).toEqual(unknown);

  const publish = (title: string, puzzle: object, moves: number[][], more = {}) =>
    ada.ask<PuzzleEntry>("POST", "puzzles", { title, puzzle, moves, ...more });
  const tiny = await publish("Tiny", TINY, solution(TINY));
  const pieces = [{ shape: ["x"], color: 0 }];
  const grid = { game: "blocks", grid: ["11.", "...", "..."], pieces };
  const blocks = await publish("One gap", grid, [[0, 0, 2]], { visibility: "unlisted" });
  const ours = await publish("Ours", PUZZLE, solution(PUZZLE), { group });
  for (const { id, title } of [tiny, blocks]) {
    const preview = await previewOf(page, `?puzzle=${id}`);
    const image = `${server.url}previews/puzzles/${id}.png`;
    expect(preview).toMatchObject({ title, image, kind: "image/png 1200x630" });
    expect(preview.html).not.toContain("Ada");
  }
  await server.admin("puzzles", "hide", tiny.id);
  for (const { id } of [tiny, ours]) {
    expect(await previewOf(page, `?puzzle=${id}`)).toEqual(await previewOf(page, "?puzzle=none"));
    expect((await fetch(`${server.url}previews/puzzles/${id}.png`)).status).toBe(404);
  }

  await page.goto("about:blank");
  await page.goto(link);
  await expect(page).toHaveURL(`${server.url}#/events/${cup.id}`);

  await server.restart({ DECANT_ACCESS_PASSWORD: "sesame" });
  expect(await previewOf(page, link)).toEqual(unknown);
});

test("a named origin embeds the game without storage, and alone hears of results", async ({
  player,
  server,
}) => {
  const site = createServer(({ url = "" }, response) => {
    response.setHeader("content-type", "text/html");
    response.end(`<meta name="viewport" content="width=device-width"><body style="margin: 0">
      <iframe src="${server.url}#${url}" style="border: 0; width: 100%; height: 560px"></iframe>
      <script>heard = []; onmessage = ({ data, origin }) => heard.push({ data, origin })</script>`);
  }).listen(0, "127.0.0.1");
  await once(site, "listening");
  const { port } = site.address() as AddressInfo;
  const [named, other] = [`http://decant.test:${port}`, `http://127.0.0.1:${port}`];
  const policy = async () => (await fetch(server.url)).headers.get("content-security-policy");
  try {
    expect(await policy()).toMatch(/frame-ancestors 'none'$/);
    await server.restart({ DECANT_PAGE_FRAME_ANCESTORS: `${named}, https://example.org` });
    const { page } = player;
    // As a browser does when it blocks third parties' storage.
    await page.addInitScript(() => {
      const get = (): never => {
        throw new DOMException("Access is denied", "SecurityError");
      };
      for (const name of ["localStorage", "sessionStorage"])
        Object.defineProperty(window, name, { get });
    });
    const frame = page.frameLocator("iframe");
    await page.goto(named);
    await frame.getByRole("button", { name: "Create a room" }).click();
    await frame.getByText("Bring your own puzzle").click();
    await frame.getByLabel("A tube a line").fill(JSON.stringify(TINY));
    seatIdler(await frame.getByLabel("Invitation link").inputValue(), "Ben");
    await expect(frame.getByRole("heading", { name: "Racers 2 of" })).toBeVisible();
    await frame.getByRole("button", { name: "Start now" }).click();
    for (const tube of solution(TINY).flat()) {
      await frame.getByRole("button", { name: `Tube ${tube + 1}` }).tap();
    }
    await expect(frame.getByRole("heading", { name: "You won!" })).toBeVisible();
    const welcome = player.heard.find((message) => message.type === "welcome");
    const heard = await page.evaluate<unknown>("heard");
    const standings = [
      { id: welcome?.player.id, place: 1, moves: 3 },
      { name: "Ben", time_ms: null },
    ];
    const data = { type: "decant:results", kind: "private", player: welcome?.player.id, standings };
    expect(heard).toMatchObject([{ origin: new URL(server.url).origin, data }]);
    expect(JSON.stringify(heard)).not.toContain(welcome?.token);

    await page.goto(`${named}/console`);
    await expect(frame.getByRole("heading")).toHaveText(
      "The console can't be shown inside another page",
    );

    const stranger = await page.context().newPage();
    const refused = stranger.waitForEvent("requestfailed");
    await stranger.goto(other);
    expect((await refused).failure()?.errorText).toBe("net::ERR_BLOCKED_BY_RESPONSE");
  } finally {
    site.close().closeAllConnections();
  }
});
