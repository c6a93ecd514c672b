// The page's text, from its catalogue of Fluent messages.

import { FluentBundle, FluentResource } from "@fluent/bundle";

const RIGHT_TO_LEFT_SCRIPT = /^(Adlm|Arab|Hebr|Nkoo|Rohg|Syrc|Thaa)$/;
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** What numbers and dates are formatted for. */
export let locale = "en-GB";
export let direction: "ltr" | "rtl" = "ltr";
let bundle = new FluentBundle(locale);

/** Every tube is described again on each pour, where `Intl` would cost more than the pour. */
const formatted = new Map<string, string>();
const MOST_CACHED = 2000;

/** Replaces every message. Where several sources have one, the first counts. */
export function setMessages(tag: string, sources: string[]): void {
  // Codes, clocks and the keys that pick tubes all have these digits, and challenges this calendar.
  const chosen = new Intl.Locale(tag, { numberingSystem: "latn", calendar: "gregory" });
  locale = chosen.toString();
  direction = RIGHT_TO_LEFT_SCRIPT.test(chosen.maximize().script ?? "") ? "rtl" : "ltr";
  // Isolation marks end up in copied text, so from left to right only what needs them gets them.
  bundle = new FluentBundle(locale, { useIsolating: direction === "rtl" });
  for (const source of sources) bundle.addResource(new FluentResource(source));
  formatted.clear();
}

/** For an id that is made from what a server sent, which may be newer than the page. */
export function hasMessage(id: string): boolean {
  return bundle.hasMessage(id);
}

/** A message with its values filled in. Write the id in place: the build and a test read it there. */
export function t(id: string, values: Record<string, string | number> = {}): string {
  const key = id + JSON.stringify(values);
  let text = formatted.get(key);
  if (text === undefined) {
    const pattern = bundle.getMessage(id)?.value;
    const isolated = Object.entries(values).map(([name, value]) => [name, isolate(value)] as const);
    // With a list for its errors, a slip in an operator's message spoils only that message.
    text = pattern ? bundle.formatPattern(pattern, Object.fromEntries(isolated), []) : id;
    if (formatted.size >= MOST_CACHED) formatted.clear();
    formatted.set(key, text);
  }
  return text;
}

/** Keeps a name in another direction of writing from reordering the words around it. */
function isolate(value: string | number): string | number {
  const opposed = direction === "ltr" && typeof value === "string" && RIGHT_TO_LEFT.test(value);
  return opposed ? `\u2068${value}\u2069` : value;
}
