// Reading a store from a component.

import type { Store } from "decant-client";
import { useSyncExternalStore } from "react";

/** One field of a store. The component renders again only when that field changes. */
export function useField<T extends object, K extends keyof T>(store: Store<T>, key: K): T[K] {
  return useSyncExternalStore(store.subscribe, () => store.state[key]);
}
