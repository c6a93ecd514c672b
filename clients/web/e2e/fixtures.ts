// Each test gets a server of its own, and as many players as it asks for.

import { test as base, type BrowserContext, expect } from "@playwright/test";
import { Player } from "./player";
import { Server } from "./server";

interface Fixtures {
  /** How long the others play on after the first finish. */
  grace: string;
  server: Server;
  /** Someone with a browser of their own. */
  newPlayer: () => Promise<Player>;
  player: Player;
}

export const test = base.extend<Fixtures>({
  grace: ["1s", { option: true }],

  server: async ({ grace }, provide, info) => {
    const server = new Server(`[race]\ncountdown = "1s"\ngrace = "${grace}"\n`);
    await server.start();
    await provide(server);
    await server.discard();
    if (info.status !== info.expectedStatus) await info.attach("server log", { body: server.log });
  },

  newPlayer: async ({ browser, server }, provide) => {
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    await provide(async () => {
      const context = await browser.newContext({ baseURL: server.url });
      contexts.push(context);
      const page = await context.newPage();
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (message) => {
        if (message.text().includes("Content Security Policy")) faults.push(message.text());
      });
      page.on("request", (request) => {
        const { hostname } = new URL(request.url());
        if (!["127.0.0.1", "decant.test"].includes(hostname)) faults.push(request.url());
      });
      return new Player(page);
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults, "script errors, policy violations and foreign requests").toEqual([]);
  },

  player: async ({ newPlayer }, provide) => provide(await newPlayer()),
});
