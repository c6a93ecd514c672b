// Builds dist/: modules with their types, and one script for a page with no build step.
// npm runs it before packing or linking the package, even where nothing has been installed.

import { execSync } from "node:child_process";
import { existsSync, rmSync } from "node:fs";
import process from "node:process";

/** Output goes to stderr, since callers read the file's name from the stdout of `npm pack`. */
const run = (command) => execSync(command, { stdio: ["ignore", process.stderr, process.stderr] });

if (!["typescript", "vite"].every((tool) => existsSync(`node_modules/${tool}`))) {
  // The outer npm's options reach this one through the environment.
  const options = "--include=dev --no-global --no-dry-run --package-lock --prefix .";
  run(`npm ci ${options} --ignore-scripts --no-audit --no-fund`);
}

rmSync("dist", { recursive: true, force: true });
run("node node_modules/typescript/bin/tsc --project tsconfig.build.json");

const { build } = await import("vite");
await build({
  configFile: false,
  logLevel: "warn",
  build: {
    emptyOutDir: false,
    // The script holds openapi-fetch, whose licence requires its notice.
    license: { fileName: "decant-client.licenses.txt" },
    lib: {
      entry: "src/script.ts",
      name: "Decant",
      formats: ["iife"],
      fileName: () => "decant-client.js",
    },
  },
});
