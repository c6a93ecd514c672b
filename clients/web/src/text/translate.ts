// The page's text, from its catalogue of Fluent messages.

import { FluentBundle, FluentResource } from "@fluent/bundle";

export const LOCALE = "en-GB";

// Fluent would put isolation marks around every value, and they would end up in copied text.
const bundle = new FluentBundle(LOCALE, { useIsolating: false });
const english = import.meta.glob<string>("./en/*.ftl", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** Adds a file of `en/lazy`, which comes with the screens that need it. */
export function addMessages(source: string): void {
  bundle.addResource(new FluentResource(source));
}

Object.values(english).forEach(addMessages);

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Every tube is described again on each pour, where `Intl` would cost more than the pour. */
const formatted = new Map<string, string>();
const MOST_CACHED = 2000;

/** A message with its values filled in. Write the id in place: a test checks it by the source. */
export function t(id: string, values: Record<string, string | number> = {}): string {
  const key = id + JSON.stringify(values);
  let text = formatted.get(key);
  if (text === undefined) {
    const pattern = bundle.getMessage(id)?.value;
    const isolated = Object.entries(values).map(([name, value]) => [name, isolate(value)] as const);
    text = pattern ? bundle.formatPattern(pattern, Object.fromEntries(isolated)) : id;
    if (formatted.size >= MOST_CACHED) formatted.clear();
    formatted.set(key, text);
  }
  return text;
}

/** Keeps a name in another direction of writing from reordering the words around it. */
function isolate(value: string | number): string | number {
  return typeof value === "string" && RIGHT_TO_LEFT.test(value) ? `\u2068${value}\u2069` : value;
}
