// Each test gets a server of its own, and as many players as it asks for.

import { test as base, type BrowserContext, expect } from "@playwright/test";
import { Player } from "./player";
import { Redis } from "./redis";
import { clockAt, Server } from "./server";

interface Fixtures {
  countdown: string;
  /** How long the others play on after the first finish. */
  grace: string;
  /** The `access` section of the server's settings. */
  access: string;
  /** Any other sections of them. */
  sections: string;
  /** A ranked run whose pours are faster is held. */
  fastestPour: string;
  /** How many times faster than real time the server's clocks run. */
  haste: number;
  /** When the server's clocks start, in UTC. Without it or `haste`, they are the real ones. */
  now: string | null;
  store: "embedded" | "redis";
  /** No motion, and the smallest phone: for tests of screens rather than of feel. */
  plain: boolean;
  server: Server;
  /** Someone with a browser of their own, who may already be a player. */
  newPlayer: (token?: string) => Promise<Player>;
  player: Player;
}

export const test = base.extend<Fixtures>({
  countdown: ["1s", { option: true }],
  grace: ["1s", { option: true }],
  access: ["", { option: true }],
  sections: ["", { option: true }],
  // Tests pour far faster than people, and must be ranked all the same.
  fastestPour: ["0s", { option: true }],
  haste: [1, { option: true }],
  now: [null, { option: true }],
  store: ["embedded", { option: true }],
  plain: [false, { option: true }],

  server: async (
    { countdown, grace, access, sections, fastestPour, haste, now, store },
    provide,
    info,
  ) => {
    const race = `[race]\ncountdown = "${countdown}"\ngrace = "${grace}"\n`;
    const challenges = `[challenges]\nfastest_pour = "${fastestPour}"\n`;
    // The browser answers in real time, however fast the server's clocks run.
    const patience = `"${10 * haste}s"`;
    const connection = `[connection]\nheartbeat = ${patience}\nhandshake_timeout = ${patience}\n`;
    const faked = now !== null || haste > 1;
    info.skip(faked && process.platform !== "linux", "libfaketime is preloaded in Linux's way");
    // From noon, so that the day can't end in mid-test.
    const clock = faked ? clockAt(now ?? "2027-01-06 12:00:00", haste) : {};
    const redis = store === "redis" ? new Redis() : null;
    await redis?.start();
    const variables = { ...clock, ...(redis && { DECANT_REDIS: redis.url }) };
    const settings = `${race}${challenges}${connection}[access]\n${access}\n${sections}`;
    const server = new Server(settings, variables);
    await server.start();
    await provide(server);
    await server.discard();
    await redis?.discard();
    if (info.status !== info.expectedStatus) await info.attach("server log", { body: server.log });
  },

  newPlayer: async ({ browser, server, plain, isMobile }, provide) => {
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    await provide(async (token) => {
      const localStorage = token ? [{ name: "decant:/:token", value: token }] : [];
      const context = await browser.newContext({
        baseURL: server.url,
        storageState: {
          cookies: [],
          origins: [{ origin: new URL(server.url).origin, localStorage }],
        },
        ...(plain && { reducedMotion: "reduce" }),
        ...(plain && isMobile && { viewport: { width: 320, height: 568 } }),
      });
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
