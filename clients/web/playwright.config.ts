// Browser tests against the real server. DECANT_BIN_DIR says where its binaries are, and
// DECANT_CHROMIUM which browser to use if not the one on PATH.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

// With neither, Playwright uses its own download, or says how to get one.
const executablePath =
  process.env.DECANT_CHROMIUM ??
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)))
    .find((path) => existsSync(path));

const phone = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };

export default defineConfig({
  testDir: "e2e",
  fullyParallel: true,
  // More than the cores, since the tests often wait for countdowns.
  workers: 3,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Only a failing test waits this long.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    locale: "en-GB",
    screenshot: "only-on-failure",
    actionTimeout: 30_000,
    launchOptions: {
      executablePath,
      // A name other than localhost makes the page an insecure context, as on a home network.
      args: ["--host-resolver-rules=MAP decant.test 127.0.0.1", "--no-proxy-server"],
    },
  },
  projects: [
    { name: "phone", testMatch: "*.spec.ts", grepInvert: /@desktop/, use: phone },
    { name: "desktop", testMatch: "*.spec.ts", grep: /@desktop|@both/ },
    { name: "bench", testMatch: "*.bench.ts", use: phone },
  ],
});
