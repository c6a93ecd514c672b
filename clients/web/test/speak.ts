// Gives `t` its messages, which in a browser are fetched. Tests begin in English.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setMessages } from "../src/text/translate";

export function speak(language: string, locale = language): void {
  const folder = join(import.meta.dirname, "../src/text", language);
  const sources = readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
  setMessages(locale, sources);
}

speak("en", "en-GB");
