// `decant conformance`, on the page with a player who taps what the screen calls for, and on the
// bot, since these are the tests that have both programs.

import { spawn, spawnSync } from "node:child_process";
import { createInterface } from "node:readline";
import { expect } from "@playwright/test";
import { test } from "./fixtures";
import { binary, ENV, solve } from "./server";

// The page's policy would keep it from any socket but its own server's.
test.use({ bypassCSP: true, reducedMotion: "reduce" });

test("the page passes every case of the conformance check", async ({ player }) => {
  // It plays sixteen races.
  test.slow();
  const check = spawn(binary("decant"), ["conformance", "--patience", "30s"], { env: ENV });
  const report: string[] = [];
  createInterface(check.stdout).on("line", (line) => report.push(line));
  const verdicts = (): number => report.filter((line) => /^(pass|FAIL) /.test(line)).length;
  try {
    await expect.poll(() => report.length).toBe(1);
    const url = /ws:\S+\/ws/.exec(report.join())?.[0] ?? "";
    await player.page.addInitScript((url) => {
      window.WebSocket = class extends WebSocket {
        constructor() {
          super(url);
        }
      };
    }, url);
    await player.page.goto("./");
    await expect(player.button("Quick race")).toBeVisible();

    for (let entered = -1; check.exitCode === null;) {
      if (entered < verdicts()) {
        entered = verdicts();
        // Until the page has seen the last race end, it takes that race for the one it wants.
        await expect(player.tubes, report.join("\n")).toHaveCount(0);
        await player.page.goto("./#/queue/2/easy");
      }
      const tubes = await player.board(2);
      const pour = tubes.length > 0 && solve({ capacity: 2, tubes })?.[0];
      // The board may go between looking and tapping.
      if (pour) await player.pour(pour).catch(() => undefined);
      await player.page.waitForTimeout(50);
    }
    expect(check.exitCode, report.join("\n")).toBe(0);
  } finally {
    check.kill();
  }
});

test("the bot passes every case of the conformance check", () => {
  const bot = [binary("decant-bot"), "play", "--skill", "perfect", "--url", "{url}"];
  const check = spawnSync(binary("decant"), ["conformance", "--", ...bot], {
    encoding: "utf8",
    env: ENV,
  });
  expect(check.status, check.stdout + check.stderr).toBe(0);
});
