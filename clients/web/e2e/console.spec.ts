// The operator's console.

import { createInterface } from "node:readline";
import { expect } from "@playwright/test";
import type { Charts, EventView } from "decant-client/protocol/admin";
import { ADMIN, ADMIN_TOKEN, askAsAdmin, openConsole, rowsOf, turnTo } from "./admin";
import { runExample } from "./example";
import { test } from "./fixtures";
import { Guest } from "./guest";
import { inspect } from "./inspect";
import { PUZZLE } from "./player";
import { freePort } from "./port";

test.use({ plain: true, sections: ADMIN });

test("the console loads only when opened, keeps its token in the tab, and makes no guest", async ({
  player: operator,
  server,
}) => {
  const { page } = operator;
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  page.on("websocket", (socket) => fetched.push(socket.url()));
  await page.goto("./");
  await operator.sees("No sign-up");
  expect(fetched.join()).not.toContain("Console");
  await page.evaluate(() => (location.hash = "#/console"));
  await page.getByLabel("Admin token").fill("a wrong token");
  await operator.button("Open the console").click();
  await operator.sees("That is not this server's admin.token");
  await inspect(page, "console-gate");
  await openConsole(operator, "Players");
  await page.reload();
  await operator.sees("No players found.");
  expect(fetched.join()).toContain("Console");
  expect(fetched.filter((url) => url.startsWith("ws") || url.includes(ADMIN_TOKEN))).toEqual([]);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(ADMIN_TOKEN);

  await operator.button("Lock").click();
  await page.reload();
  await openConsole(operator);
  await server.restart({ DECANT_ADMIN_TOKEN: "another token altogether" });
  await expect(page.getByLabel("Admin token")).toBeVisible();
  await operator.link("To the game").click();
  await operator.sees("No sign-up");
});

test.describe("shortly before a minute ends", () => {
  test.use({ now: "2027-01-06 12:00:40", haste: 4 });

  test("nodes are charted and drained, and the log tells of it @both", async ({
    player: operator,
    server,
  }) => {
    await Guest.veteran(server, "Ada");
    await openConsole(operator);
    await operator.button("Drain").click();
    await operator.sees("No other node is serving");
    await operator.answer("Drain");
    await expect(rowsOf(operator, "Nodes")).toContainText("Drained");
    await operator.button("Undrain").click();
    await expect(rowsOf(operator, "Nodes")).toContainText("Serving");
    const games = async () =>
      (await askAsAdmin<Charts>(server, "charts")).minutes.map(({ games }) => games);
    await expect.poll(games).toContain(1);
    await operator.page.getByRole("radio", { name: "Day" }).check();
    await expect(operator.page.getByRole("figure")).toContainText([
      "At most 1 at once",
      "1 finished",
      /half took up to \d+/,
    ]);
    await inspect(operator.page, "console-nodes");

    await turnTo(operator, "Log of actions");
    await expect(rowsOf(operator, "Log of actions")).toContainText([/^undrain/, /^drain/]);
    await inspect(operator.page, "console-log");
    await operator.page.getByLabel("Action or id").fill("undrain");
    await operator.button("Search").click();
    await expect(rowsOf(operator, "Log of actions")).toHaveCount(1);
  });
});

test("a room and an event are watched and closed @desktop", async ({
  player: operator,
  server,
}) => {
  const { page } = operator;
  const ada = await Guest.named(server, "Ada");
  ada.send({ type: "create_room", settings: { players: 2, puzzle: PUZZLE } });
  const { code } = await ada.next("room");
  await Guest.seated(server, "<i>Ben</i>", code ?? "");
  ada.send({ type: "start" });
  await openConsole(operator, "Rooms");
  await expect(rowsOf(operator, "Rooms")).toContainText("Ada and <i>Ben</i>");
  await inspect(page, "console-rooms");
  await operator.link("Watch").click();
  await ada.reaches("racing");
  ada.move([[0, 4]]);
  await expect(page.getByRole("region", { name: "Racers" })).toContainText(/Ada.*1 move/);
  await inspect(page, "console-room");
  await operator.button("Close room").click();
  await operator.answer("Close room");
  await operator.sees("No rooms found.");
  await ada.next("left");

  const wish = { name: "Cup", stages: [{ format: "series", races: 2 }], break_ms: 1000 };
  const event = await askAsAdmin<EventView>(server, "events", wish);
  const cy = await Guest.entered(server, "Cy", event.code);
  await Guest.entered(server, "Di", event.code);
  await askAsAdmin(server, "start_event", { event: event.id });
  await cy.reaches("racing");
  await turnTo(operator, "Events");
  await operator.link("Watch").click();
  await expect(rowsOf(operator, "Standings")).toContainText(["Cy", "Di"]);
  await inspect(page, "console-event");
  await operator.link("Watch").click();
  await expect(page.getByRole("region", { name: "Racers" })).toContainText("Di");
  await page.getByRole("link", { name: "Event", exact: true }).click();
  await operator.button("End event").click();
  await operator.answer("End event");
  await operator.sees("Cup has ended.");
  await turnTo(operator, "Events");
  await operator.sees("No event is open or running.");
});

test("players are paged, found, renamed, banned and signed out @both", async ({
  player: operator,
  server,
}) => {
  const { page } = operator;
  const ada = await Guest.veteran(server, "Ada");
  await ada.ask("POST", "groups", { name: "Year 7" });
  await askAsAdmin(server, "rooms", { seats: Array<object>(26).fill({ name: "Pupil" }) });
  await openConsole(operator, "Players");
  const rows = rowsOf(operator, "Players");
  await expect(rows).toHaveCount(25);
  await operator.button("Next").click();
  await expect(rows).toHaveCount(2);
  await inspect(page, "console-players");
  await page.getByLabel("Name, id or sub").fill("ada");
  await operator.button("Search").click();
  await expect(rows).toHaveCount(1);
  await operator.link("Ada").click();
  await expect(rowsOf(operator, "Groups")).toContainText("Year 7");

  await operator.button("Rename").click();
  await page.getByRole("dialog").getByLabel("Name").fill("Ada L");
  await page.getByRole("switch", { name: "Stop them changing it" }).check();
  await operator.answer("Rename");
  await expect(operator.heading("Ada L")).toBeVisible();
  await operator.button("Ban").click();
  await page.getByLabel("Reason").fill("Rude");
  await operator.answer("Ban");
  await operator.sees("Guest · Banned · Name locked");
  await expect(ada.ask("GET", "me")).rejects.toThrow("banned");
  await inspect(page, "console-player");
  await operator.button("Lift the ban").click();
  await operator.sees("Guest · Name locked");
  await operator.button("Sign out").click();
  await operator.sees("they will never get back");
  await operator.answer("Sign out");
  await expect(rowsOf(operator, "Devices")).toHaveCount(0);
  await expect(ada.ask("GET", "me")).rejects.toThrow("unknown_token");
  await operator.link("Level 1").click();
  await operator.sees("Median between moves");
});

test.describe("where fast runs are held", () => {
  test.use({ fastestPour: "1s" });

  test("one is watched and cleared, another rejected, and players are told something", async ({
    player: operator,
    server,
  }) => {
    const [ada, ben] = [await Guest.named(server, "Ada"), await Guest.named(server, "Ben")];
    for (const guest of [ada, ben]) await guest.play({ type: "start_challenge", kind: "daily" });
    await openConsole(operator, "Held runs");
    const rows = rowsOf(operator, "Held runs");
    await expect(rows).toHaveCount(2);
    await inspect(operator.page, "console-held");
    await rows.filter({ hasText: "Ada" }).getByRole("link", { name: "Replay" }).click();
    await operator.sees("Median between moves");
    await inspect(operator.page, "console-replay");
    await operator.button("Clear").click();
    await operator.answer("Clear");
    await operator.sees("Cleared: Ada is 1st.");
    await expect(rows).toHaveText([/Ben/]);
    await operator.button("Reject").click();
    await operator.answer("Reject");
    await operator.sees("No run is held.");

    await turnTo(operator, "Announcement");
    await operator.page.getByLabel("Message").fill("Five minutes left");
    await operator.button("Announce").click();
    await operator.answer("Announce");
    expect((await ada.next("announcement")).message).toBe("Five minutes left");
    await expect(operator.button("Withdraw")).toBeVisible();
    await inspect(operator.page, "console-announcement");
    await operator.button("Withdraw").click();
    await operator.answer("Withdraw");
    await operator.sees("Nothing is being announced.");
  });
});

const SECRET = `whsec_${Buffer.from("thirty-two bytes of secret, here").toString("base64")}`;

const hooked = test.extend<{ port: number }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here.
  port: async ({}, provide) => provide(await freePort()),
});

hooked.describe("with a webhook", () => {
  hooked.use({
    sections: ({ port }, provide) =>
      provide(`${ADMIN}[[webhooks]]\nurl = "http://127.0.0.1:${port}/"\nsecret = "${SECRET}"\n`),
  });

  hooked(
    "the manual's receiver gets what failed while it was down, and gets it again on request",
    async ({ player: operator, server, port }) => {
      await openConsole(operator, "Webhooks");
      const ada = await Guest.named(server, "Ada");
      const { race } = await ada.play({ type: "start_level", level: 1 });
      const rows = rowsOf(operator, "Deliveries");
      await expect(rows).toContainText("Trying again");
      await inspect(operator.page, "console-webhooks");

      const receiver = runExample("results.md", { SECRET, PORT: String(port) });
      try {
        const said: string[] = [];
        createInterface(receiver.stdout).on("line", (line) => said.push(line));
        const unsigned = () =>
          fetch(`http://127.0.0.1:${port}/`).then(({ status }) => status, String);
        await expect.poll(unsigned).toBe(400);
        await operator.button("Send failures again").click();
        await expect(rows).toContainText("Delivered");
        await expect.poll(() => said).toContain(`Ada won ${race}`);
        said.length = 0;
        await operator.button("Send again").click();
        await operator.answer("Send again");
        await expect.poll(() => said).toContain(`Ada won ${race}`);
      } finally {
        receiver.kill();
      }
    },
  );
});
