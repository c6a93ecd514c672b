// The translations, their checker, and choosing among them.

import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { chooseLanguage, chooseLocale } from "../src/text/negotiate";

function check(...languages: string[]): { status: number | null; stdout: string } {
  const script = join(import.meta.dirname, "../scripts/check-text.js");
  return spawnSync(process.execPath, [script, ...languages], { encoding: "utf8" });
}

test("every language has every message, with its placeholders and plural forms", () => {
  const { status, stdout } = check();
  expect(status, stdout).toBe(0);
});

test("the checker names each kind of fault", () => {
  const folder = mkdtempSync(join(tmpdir(), "decant-text-"));
  const source = [
    "you-are = { $nom }",
    "coins =\n { $coins ->\n [one] a\n *[other] { $coins } b\n }",
    "moves = { $moves } c",
    "theme-name =\n { $theme ->\n [lite] a\n [dark] b\n *[system] c\n }",
    "sign-in-title = Sign in with a code",
    "novel = d",
    "broken {",
  ];
  mkdirSync(join(folder, "ar"));
  writeFileSync(join(folder, "ar/all.ftl"), source.join("\n"));
  const { status, stdout } = check(join(folder, "ar"));
  rmSync(folder, { recursive: true });
  expect(status).toBe(1);
  for (const fault of [
    "ar/all.ftl:1: you-are uses $nom",
    "you-are must show { $name }",
    "coins lacks the plural forms [zero] [two] [few] [many] for $coins",
    "moves needs plural forms for $moves",
    "theme-name has a case [lite]",
    "theme-name lacks the cases [light]",
    "sign-in-title is still in English",
    "novel is not an English message",
    "can't be read",
    "cancel is missing",
  ]) {
    expect(stdout).toContain(fault);
  }
});

test.each([
  [["de-AT", "en"], "de", "de-AT"],
  [["nl", "ES-mx"], "es", "es"],
  [["pt-BR"], "pt", "pt-BR"],
  [["pt-PT", "pt"], "pt-PT", "pt-PT"],
  [["zh-CN"], "zh-Hant", "zh-Hant"],
  [["en-US", "de"], "en", "en-US"],
  [["en-US@posix"], "en", "en-GB"],
  [["nl"], "en", "en-GB"],
  [[], "en", "en-GB"],
])("a browser that asks for %j gets %s, formatted as %s", (asked, language, locale) => {
  expect(chooseLanguage(asked, ["en", "de", "es", "pt", "pt-PT", "zh-Hant"])).toBe(language);
  expect(chooseLocale(language, asked)).toBe(locale);
});
