// The page's messages, for tests that run in any language.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { parse, serialize, type TextElement, Visitor } from "@fluent/syntax";

const TEXT = join(import.meta.dirname, "../src/text");

export const LANGUAGES = readdirSync(TEXT, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

/** The usual tag for a pseudo-language. */
export const PSEUDO = "en-XA";

export function sourceOf(language: string): string {
  if (language === PSEUDO) return lengthen(sourceOf("en"));
  const read = (name: string) => readFileSync(join(TEXT, language, name), "utf8");
  return readdirSync(join(TEXT, language)).map(read).join("\n");
}

/** Makes every word half as long again, and so longer than German's. */
function lengthen(source: string): string {
  const resource = parse(source, {});
  new (class extends Visitor {
    override visitTextElement(text: TextElement): void {
      text.value = text.value.replace(/\p{L}{2,}/gu, (word) => word + "ö".repeat(word.length / 2));
    }
  })().visit(resource);
  return serialize(resource, {});
}

/** Gives a message that takes no values. */
export function speaker(language: string): (id: string) => string {
  const bundle = new FluentBundle(language);
  for (const tag of [language, "en"]) bundle.addResource(new FluentResource(sourceOf(tag)));
  return (id) => bundle.formatPattern(bundle.getMessage(id)?.value ?? id);
}
