// The package `decant-client` as a stranger gets it: packed from a clean copy of its folder, and
// installed outside the checkout. It is tested here, where there is a server and a browser.

import { execFile } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect } from "@playwright/test";
import { test } from "./fixtures";
import { binary, ENV, solve } from "./server";

const SOURCE = join(import.meta.dirname, "../../js");
/** What a fresh clone lacks. */
const MADE = ["node_modules", "dist"];
const INSTALLED = "node_modules/decant-client";
const RACE = `${INSTALLED}/examples/race.mjs`;
const BUN = "bun@1.5.0";
const SECRET = "a secret of at least thirty-two bytes";

/** What the README's later examples assume. */
const PRELUDE = `
import { createHmac } from "node:crypto";
import { connect, httpApi } from "decant-client";
import { tubes } from "decant-client/tubes";
import { solve } from "./solve.mjs";
const url = "http://127.0.0.1:8080";
const client = await connect(url, { games: { tubes } });
/** @param {import("decant-client").Race<typeof tubes>} race */
function win(race) {
  for (const move of solve(tubes, race.game) ?? []) race.play(move);
}
function fetchAssertion() {
  const claims = { iss: "https://acme.test", aud: "decant", sub: "7", name: "Grace", exp: Math.floor(Date.now() / 1000) + 60 };
  const text = [{ alg: "HS256" }, claims].map((part) => Buffer.from(JSON.stringify(part)).toString("base64url")).join(".");
  return text + "." + createHmac("sha256", "${SECRET}").update(text).digest("base64url");
}
`;

/** The examples' solver is too slow for Blocks. In the check's puzzles, each move clears a line. */
const CLEAR_LINES = `
const filled = ({ grid }) => grid.join("").replaceAll(".", "").length;
function solve(plugin, game) {
  if (plugin.isWon(game)) return [];
  for (const move of plugin.legalMoves(game)) {
    const next = plugin.act(game, move);
    const rest = filled(next) < filled(game) && solve(plugin, next);
    if (rest) return [move, ...rest];
  }
  return null;
}
`;

let scratch: string;
let project: string;

async function run(cwd: string, program: string, ...words: string[]): Promise<string> {
  const env = { ...ENV, NO_COLOR: "1", FORCE_COLOR: undefined };
  const done = promisify(execFile)(program, words, { cwd, env, timeout: 110_000 });
  const { stdout } = await done.catch((error: unknown) => {
    throw new Error(`${String(error)}\n${(error as { stdout: string }).stdout}`);
  });
  return stdout;
}

async function install(name: string, ...packages: string[]): Promise<string> {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), "{}");
  await run(folder, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", ...packages);
  return folder;
}

const socketOf = (url: string): string => `${url.replace("http", "ws")}ws`;

// One worker, so that the package is built and installed once.
test.describe.configure({ mode: "default" });
test.use({
  countdown: "100ms",
  sections: `
    [server]
    allowed_origins = ["null"]
    [identity]
    issuer = "https://acme.test"
    audience = "decant"
    secret = "${SECRET}"`,
});

test.beforeAll(async () => {
  scratch = mkdtempSync(join(tmpdir(), "decant-client-"));
  const clone = join(scratch, "clone");
  const filter = (path: string): boolean => !MADE.includes(basename(path));
  cpSync(SOURCE, clone, { recursive: true, filter });
  const packed = await run(clone, "npm", "pack", "--silent", "--prefer-offline");
  project = await install("packed", join(clone, packed.trim()), BUN);
});

test.afterAll(() => rmSync(scratch, { recursive: true }));

test("the package passes every case of the conformance check, in both games", async () => {
  const ofBlocks = RACE.replace("race.mjs", "blocks.mjs");
  const source = readFileSync(join(project, RACE), "utf8")
    .replaceAll("tubes", "blocks")
    .replace("queue({", 'queue({ game: "blocks",')
    .replace('import { solve } from "./solve.mjs";', CLEAR_LINES);
  writeFileSync(join(project, ofBlocks), source);
  const reports = [RACE, ofBlocks].map((file) =>
    run(project, binary("decant"), "conformance", "--", process.execPath, file, "{url}"),
  );
  for (const report of await Promise.all(reports)) expect(report).toMatch(/passed \d+ cases/);
});

test("the example races under Node.js against itself under Bun", async ({ server }) => {
  const outputs = await Promise.all(
    [process.execPath, join(project, "node_modules/.bin/bun")].map((runtime) =>
      run(project, runtime, RACE, socketOf(server.url)),
    ),
  );
  const [node = "", bun = ""] = outputs;
  expect(node).toContain(bun.split(" is looking")[0]);
  expect(bun).toContain(node.split(" is looking")[0]);
});

test("the README's examples have the right types, run, and print what they say", async ({
  server,
}) => {
  // The first pours at random, and may never finish.
  await server.restart({ DECANT_RACE_TIME_LIMIT: "4s" });
  const readme = readFileSync(join(project, INSTALLED, "README.md"), "utf8");
  const examples = Array.from(readme.matchAll(/^```js\n(.*?)^```/gms), ([, code = ""]) => code);
  expect(examples[0]?.trim().split("\n").length).toBeLessThan(20);

  const solver = readFileSync(join(project, INSTALLED, "examples/solve.mjs"), "utf8");
  writeFileSync(join(project, "solve.mjs"), `// @ts-nocheck\n${solver}`);
  const files = examples.map((code, index) => {
    const whole = code.includes('from "decant-client"') ? code : `${PRELUDE}${code}client.close();`;
    const file = `example-${index}.mjs`;
    writeFileSync(join(project, file), whole.replaceAll("http://127.0.0.1:8080", server.url));
    return file;
  });

  const outputs = await Promise.all(files.map((file) => run(project, process.execPath, file)));
  expect(outputs[0]).toContain("'Ada'");
  for (const [index, code] of examples.entries()) {
    const said = Array.from(code.matchAll(/^ *console\.log\(.*; \/\/ (.*)$/gm), ([, line]) => line);
    expect(outputs[index]?.split("\n"), code).toEqual(expect.arrayContaining(said));
  }

  const tools = join(scratch, "clone/node_modules");
  const options = `--noEmit --strict --checkJs --module nodenext --types node --typeRoots`;
  const tsc = [join(tools, "typescript/bin/tsc"), ...options.split(" "), join(tools, "@types")];
  await run(project, process.execPath, ...tsc, ...files);
});

test("the HTML example plays a race from a file, through a reload and a restart", async ({
  server,
  page,
}) => {
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(error.message));
  const file = pathToFileURL(join(project, INSTALLED, "examples/board.html"));
  await page.goto(`${file.href}?server=${server.url}`);
  await page.getByRole("button", { name: "Race" }).click();
  await expect(page.getByRole("status")).toHaveText("Moves: 0");

  const crates = page.locator("#own button");
  const marbles = await crates.evaluateAll((all) =>
    all.map((crate) => Array.from(crate.children, ({ textContent }) => textContent)),
  );
  const tubes = marbles.map((crate) =>
    crate.map((one) => [...new Set(marbles.flat())].indexOf(one)),
  );
  const pours = solve({ capacity: Math.max(...tubes.map(({ length }) => length)), tubes }) ?? [];
  for (const [index, pour] of pours.entries()) {
    if (index === 2) {
      await page.reload();
      await expect(page.getByRole("status")).toHaveText("Moves: 2");
    }
    if (index === pours.length - 2) await server.stop("SIGTERM");
    for (const crate of pour) await crates.nth(crate).click();
  }
  await expect(page.getByRole("status")).toContainText("Sorted!");
  await server.start();
  await expect(page.getByRole("status")).toHaveText(/^1\. [^(]* · 2\. .*\(bot\)$/);
  expect(faults).toEqual([]);
});

test("installing the folder itself builds it, and its example runs", async ({ server }) => {
  const clone = join(scratch, "clone");
  for (const made of MADE) rmSync(join(clone, made), { recursive: true });
  const linked = await install("linked", clone);
  const races = [linked, project].map((folder) =>
    run(folder, process.execPath, RACE, socketOf(server.url)),
  );
  for (const output of await Promise.all(races)) expect(output).toContain("time_ms");
});
