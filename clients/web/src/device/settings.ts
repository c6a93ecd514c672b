// The player's preferences, kept in this browser.

import { Store } from "decant-client";
import type { GameKind } from "decant-client/protocol/server";
import { loadFields, saveItem } from "./storage";

export interface Settings {
  theme: "system" | "light" | "dark";
  /** Null follows the browser. */
  language: string | null;
  /** Null is the first that the operator offers. */
  game: GameKind | null;
  sound: boolean;
  haptics: boolean;
  marks: boolean;
  /** Reduces motion even where the system doesn't ask for that. */
  calm: boolean;
  shortcuts: boolean;
}

const DEFAULTS: Settings = {
  theme: "system",
  language: null,
  game: null,
  sound: true,
  haptics: true,
  marks: true,
  calm: false,
  shortcuts: true,
};

export const settings = new Store(loadFields("settings", DEFAULTS));

export function prefersStillness(): boolean {
  return settings.state.calm || matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Applies the settings to the page, and from now on saves each change. */
export function startSettings(): void {
  const apply = (): void => {
    document.documentElement.dataset.theme = settings.state.theme;
    document.documentElement.toggleAttribute("data-calm", settings.state.calm);
  };
  apply();
  settings.subscribe(() => {
    apply();
    saveItem("settings", JSON.stringify(settings.state));
  });
}
