// What the operator has set under `[page]`, which the server writes into the HTML.

// prettier-ignore
const MODES = [
  "matchmaking", "rooms", "daily", "weekly", "campaign", "events", "groups", "library",
] as const;

export type Mode = (typeof MODES)[number];
type Game = "tubes" | "blocks";

interface Brand {
  title: string;
  logo?: string | null;
  darkLogo?: string | null;
  terms?: string | null;
  privacy?: string | null;
  /** The first is the default. */
  games: [Game, ...Game[]];
  modes: readonly Mode[];
  languages?: string[];
  /** The address of the operator's own messages, for each language that has some. */
  text: Partial<Record<string, string>>;
  /** The origins that may embed the page. */
  parents: string[];
}

const page = "document" in globalThis ? document : null;
const given = page?.querySelector("meta[name=brand]")?.getAttribute("content");

// Vite's own server writes none.
export const brand: Brand = given
  ? (JSON.parse(given) as Brand)
  : { title: page?.title ?? "", games: ["tubes", "blocks"], modes: MODES, text: {}, parents: [] };

export function shows(name: Game | Mode): boolean {
  return [...brand.games, ...brand.modes].includes(name);
}
