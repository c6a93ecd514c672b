// The types that the usual generators make from our schemas, with their default options, must take
// values as a program ordinarily holds them.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compileFromFile } from "json-schema-to-typescript";
import openapi, { astToString } from "openapi-typescript";
import ts from "typescript";
import { expect, onTestFinished, test } from "vitest";

const PROTOCOL = join(import.meta.dirname, "../../../protocol");
const SCHEMAS = ["client", "server", "api"];

const PROGRAM = `
import type * as Client from "./client";
import type * as Server from "./server";
import type * as Api from "./api";
import type { operations } from "./openapi";

declare const tubes: number[][];
declare const rows: string[];
const sorting = { capacity: 4, tubes, rules: { goal: { pattern: tubes } } };
const pieces = rows.map(() => ({ shape: rows, color: 0 }));
const placing = { game: "blocks" as const, grid: rows, pieces, rules: { goal: { pattern: rows } } };

for (const puzzle of [sorting, placing]) {
  const settings = { players: 2, puzzle };
  ({ type: "create_room", settings }) satisfies Client.ClientMessage;
  puzzle satisfies Server.Puzzle;
}
({ tokens: rows }) satisfies Api.BrowserTokens;
({ names: rows }) satisfies operations["makePupils"]["requestBody"]["content"]["application/json"];
// @ts-expect-error The types must still refuse something.
({ capacity: 4, tubes: rows }) satisfies Server.Puzzle;
`;

test("generated types take plain lists", async () => {
  const folder = mkdtempSync(join(tmpdir(), "decant-types-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const write = (name: string, text: string): void => writeFileSync(join(folder, name), text);
  for (const name of SCHEMAS) {
    write(`${name}.ts`, await compileFromFile(join(PROTOCOL, `${name}.schema.json`)));
  }
  const document = readFileSync(join(PROTOCOL, "openapi.json"), "utf8");
  write("openapi.ts", astToString(await openapi(document)));
  write("program.ts", PROGRAM);

  const options = { strict: true, noEmit: true, lib: ["lib.es2023.d.ts"], types: [] };
  const faults = ts.getPreEmitDiagnostics(ts.createProgram([join(folder, "program.ts")], options));
  expect(
    faults.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, "\n")),
  ).toEqual([]);
}, 60_000);

test.each(SCHEMAS)("in %s.schema.json, only a tuple has minItems or maxItems", (name) => {
  const ranges: unknown[] = [];
  const text = readFileSync(join(PROTOCOL, `${name}.schema.json`), "utf8");
  JSON.parse(text, (_, value: Partial<Record<string, unknown>> | null) => {
    if (value?.items && value.minItems !== value.maxItems) ranges.push(value);
    return value;
  });
  expect(ranges).toEqual([]);
});
