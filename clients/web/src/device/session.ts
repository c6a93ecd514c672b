// What one tab remembers until it is closed.

import { nameOf } from "./storage";

type Key = "admin-token" | "sign-in";

export function loadForTab(key: Key): string | null {
  try {
    return sessionStorage.getItem(nameOf(key));
  } catch {
    return null;
  }
}

/** Gives false if the browser forbids it. */
export function saveForTab(key: Key, value: string | null): boolean {
  try {
    if (value === null) sessionStorage.removeItem(nameOf(key));
    else sessionStorage.setItem(nameOf(key), value);
    return true;
  } catch {
    return false;
  }
}
