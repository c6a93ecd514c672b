// Numbers as people read them.

import { expect, test } from "vitest";
import { ordinal } from "../src/words/format";

test("ordinals agree with the platform's rules for English", () => {
  const rules = new Intl.PluralRules("en", { type: "ordinal" });
  const suffixes: Partial<Record<string, string>> = { one: "st", two: "nd", few: "rd" };
  for (let place = 1; place <= 1200; place += 1) {
    expect(ordinal(place)).toBe(`${place}${suffixes[rules.select(place)] ?? "th"}`);
  }
});
