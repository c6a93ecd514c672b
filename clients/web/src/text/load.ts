// Which language the page is in, and fetching its messages as they are needed.

import { Store } from "decant-client";
import { brand } from "../device/brand";
import { settings } from "../device/settings";
import { chooseLanguage, chooseLocale, primaryOf } from "./negotiate";
import { direction, setMessages } from "./translate";

/** From `build.ts`. */
declare const TEXT_FILES: { folder: string; languages: string[] };

type Part = "first" | "rest" | "console";

/** Nothing can be shown without the first part, not even a failure. */
const RETRY_MS = 2000;

/** The language that is on show. */
export const language = new Store({ tag: "" });

const parts = new Set<Part>(["first"]);
const fetched = new Map<string, Promise<string>>();
let wanted = "en";
let shown = "";

export function offeredLanguages(): string[] {
  return brand.languages ?? TEXT_FILES.languages;
}

/** The player's choice, else that of a link or an embedding page, else the browser's. */
function preferred(choice: string | null): string {
  const named = [choice, new URLSearchParams(location.search).get("lang")];
  const asked = [...named.filter((tag) => tag !== null), ...navigator.languages];
  return chooseLanguage(asked, offeredLanguages());
}

export async function startText({ inConsole }: { inConsole: boolean }): Promise<void> {
  if (inConsole) parts.add("rest").add("console");
  wanted = inConsole ? "en" : preferred(settings.state.language);
  while (!shown) await refresh().catch(() => new Promise((wake) => setTimeout(wake, RETRY_MS)));
}

/** With null, it follows the browser again. If the text can't be fetched, nothing changes. */
export async function changeLanguage(choice: string | null): Promise<void> {
  wanted = preferred(choice);
  try {
    await refresh();
  } catch (error) {
    wanted = language.state.tag;
    throw error;
  }
  if (wanted === preferred(choice)) settings.set({ language: choice });
}

/** Waits for a module that a first race doesn't need, and for the messages that it may use. */
export async function withText<T>(module: Promise<T>): Promise<T> {
  parts.add("rest");
  const [loaded] = await Promise.all([module, refresh()]);
  return loaded;
}

/** The operator's files, and those of the language built in that stands behind them. */
function pathsOf(tag: string): [own: string[], builtIn: string[]] {
  const base = TEXT_FILES.languages.includes(primaryOf(tag)) ? primaryOf(tag) : "en";
  return [
    [...new Set([tag, base])].flatMap((name) => brand.text[name] ?? []),
    [...parts].map((part) => `${TEXT_FILES.folder}/${base}/${part}.ftl`),
  ];
}

async function refresh(): Promise<void> {
  const need = (): string => [wanted, ...parts].join();
  const [tag, asked] = [wanted, need()];
  const [own = [], builtIn = []] = await Promise.all(
    pathsOf(tag).map((paths) => Promise.all(paths.map(fetchText))),
  );
  if (asked !== need()) return refresh();
  if (asked === shown) return;
  const title = `product = { ${JSON.stringify(brand.title)} }`;
  setMessages(chooseLocale(tag, navigator.languages), [...own, title, ...builtIn]);
  shown = asked;
  Object.assign(document.documentElement, { lang: tag, dir: direction });
  language.set({ tag });
}

function fetchText(path: string): Promise<string> {
  const text =
    fetched.get(path) ??
    fetch(path).then((answer) => (answer.ok ? answer.text() : Promise.reject(new Error(path))));
  fetched.set(path, text);
  text.catch(() => fetched.delete(path));
  return text;
}
