// The cosmetics in use. The server keeps the choice; this copy dresses the page before it answers.

import { Store } from "decant-client";
import type { Cosmetic, Slot } from "decant-client/protocol/api";
import { loadFields, saveItem } from "./storage";

/** A cosmetic's id for each slot. One that this page doesn't know looks like the default. */
export type CosmeticChoice = Record<Slot, string>;

const PLAIN: CosmeticChoice = {
  tube: "glass",
  background: "lab",
  liquid: "flat",
  pour: "tilt",
  sound: "water",
};

/** Setting it directly only tries something on: `endPreview` undoes that. */
export const cosmeticsInUse = new Store(loadFields("outfit", PLAIN));

export function saveCosmetics(cosmetics: Cosmetic[]): void {
  const chosen = cosmetics.filter(({ chosen }) => chosen).map(({ slot, id }) => [slot, id]);
  saveItem("outfit", JSON.stringify(Object.fromEntries(chosen)));
  endPreview();
}

export function endPreview(): void {
  cosmeticsInUse.set(loadFields("outfit", PLAIN));
}

/** Keeps the page's background in step. */
export function startCosmetics(): void {
  const apply = (): void => {
    document.documentElement.dataset.background = cosmeticsInUse.state.background;
  };
  apply();
  cosmeticsInUse.subscribe(apply);
}
