// The catalogue against the protocol: every refusal that a player can meet has words of its own.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Cause } from "decant-client/protocol/server";
import { expect, test } from "vitest";
import { describeError } from "../src/text/refusals";

interface Schema {
  const?: string;
  oneOf?: Schema[];
  properties?: Record<string, Schema>;
}

function read(path: string): string {
  return readFileSync(join(import.meta.dirname, path), "utf8");
}

const { $defs } = JSON.parse(read("../../../protocol/server.schema.json")) as {
  $defs: Record<string, Schema>;
};
const catalogue = read("../src/text/en/refusals.ftl");

/** Only a faulty program, or an operator's, meets these. */
// prettier-ignore
const NOT_FOR_PLAYERS = [
  "bad_message", "unknown_type", "hello_first", "already_greeted", "wrong_race", "seq_gap",
  "cursor_expired", "no_such_route",
];

function namesIn(family: string): string[] {
  const ids = catalogue.match(RegExp(`(?<=^${family}-)[\\w-]+`, "gm")) ?? [];
  return ids.map((id) => id.replaceAll("-", "_")).sort();
}

test("each error code has a message, and each message a code", () => {
  const codes = ($defs.ErrorCode?.oneOf ?? []).map((code) => code.const ?? "");
  const needed = codes.filter((code) => !NOT_FOR_PLAYERS.includes(code));
  expect(namesIn("refusal")).toEqual([...needed, "line_too_long", "unexpected"].sort());
  for (const code of codes) expect(describeError({ code, message: "x" })).not.toContain("{");
});

test("each cause has a message, which shows its facts", () => {
  const causes = ($defs.Cause?.oneOf ?? []).map(({ properties: { type, ...facts } = {} }) => ({
    type: type?.const ?? "",
    facts: Object.fromEntries(Object.keys(facts).map((name, at) => [name, 71 + at])),
  }));
  expect(namesIn("cause")).toEqual(causes.map(({ type }) => type).sort());
  for (const { type, facts } of causes) {
    const text = describeError({ code: "busy", message: "", because: { type, ...facts } as Cause });
    expect(text).not.toContain("{");
    for (const fact of Object.values(facts)) expect(text).toContain(String(fact));
  }
});

test("each reason for leaving has its words", () => {
  const reasons = ($defs.LeftReason?.oneOf ?? []).map((reason) => reason.const);
  expect(reasons.filter((reason) => !catalogue.includes(`[${reason ?? ""}]`))).toEqual(["expired"]);
});

test("what a newer server says falls back on its code, and then on its own words", () => {
  const because = { type: "novel" } as unknown as Cause;
  expect(describeError({ code: "event_full", message: "x", because })).toBe(
    "That tournament is full.",
  );
  expect(describeError({ code: "novel", message: "not now" })).toBe("That didn't work. Not now.");
});
