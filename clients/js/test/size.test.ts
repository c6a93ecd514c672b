// What an application that uses all of the core must load.

import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build, type Rolldown } from "vite";
import { expect, test } from "vitest";

test("the core is under 15 KB compressed, and holds no game", async () => {
  const entry = join(import.meta.dirname, "../src/index.ts");
  const [{ output }] = (await build({
    configFile: false,
    logLevel: "warn",
    build: { write: false, lib: { entry, name: "Decant", formats: ["iife"] } },
  })) as [Rolldown.RolldownOutput];
  const [{ code, moduleIds }] = output;

  expect(moduleIds.join()).toContain("openapi-fetch");
  expect(moduleIds.filter((id) => /src\/(tubes|blocks)\//.test(id))).toEqual([]);
  expect(gzipSync(code).length).toBeLessThan(15_000);
}, 30_000);
