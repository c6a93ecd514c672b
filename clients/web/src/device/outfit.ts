// The cosmetics in use. The server keeps the choice; this copy dresses the page before it answers.

import type { Cosmetic, Slot } from "../protocol/api";
import { Store } from "../store";
import { recallFields, remember } from "./storage";

/** A cosmetic's id for each slot. One that this page doesn't know looks like the default. */
export type Outfit = Record<Slot, string>;

const PLAIN: Outfit = {
  tube: "glass",
  background: "lab",
  liquid: "flat",
  pour: "tilt",
  sound: "water",
};

/** Setting it directly only tries something on: `takeOff` undoes that. */
export const outfit = new Store(recallFields("outfit", PLAIN));

export function wear(cosmetics: Cosmetic[]): void {
  const chosen = cosmetics.filter(({ chosen }) => chosen).map(({ slot, id }) => [slot, id]);
  remember("outfit", JSON.stringify(Object.fromEntries(chosen)));
  takeOff();
}

export function takeOff(): void {
  outfit.set(recallFields("outfit", PLAIN));
}

/** Keeps the page's background in step. */
export function startOutfit(): void {
  const apply = (): void => {
    document.documentElement.dataset.background = outfit.state.background;
  };
  apply();
  outfit.subscribe(apply);
}
