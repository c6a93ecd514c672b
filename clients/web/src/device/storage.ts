// What the browser remembers. Storage may be forbidden or full: then it lasts as long as the page.

type Key =
  | "token"
  | "player"
  | "other-players"
  | "settings"
  | "taught"
  | `taught-${string}`
  | "outfit"
  | "dismissed"
  | "unsent"
  | "seen-results"
  | "signed-out"
  | "hosting"
  | "draft"
  | "own-puzzle";

const unsaved = new Map<Key, string | null>();

// Two servers may share an origin under different path prefixes.
export const nameOf = (key: string): string =>
  `decant:${location.pathname.replace(/[^/]*$/, "")}:${key}`;

export function loadItem(key: Key): string | null {
  try {
    return unsaved.has(key) ? (unsaved.get(key) ?? null) : localStorage.getItem(nameOf(key));
  } catch {
    return null;
  }
}

/** An object kept as JSON, with defaults for whatever it lacks. */
export function loadFields<T extends object>(key: Key, defaults: T): T {
  try {
    return { ...defaults, ...(JSON.parse(loadItem(key) ?? "{}") as Partial<T>) };
  } catch {
    return defaults;
  }
}

export function saveItem(key: Key, value: string | null): void {
  try {
    if (value === null) localStorage.removeItem(nameOf(key));
    else localStorage.setItem(nameOf(key), value);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

export function saveFields(key: Key, fields: object | null): void {
  saveItem(key, fields && JSON.stringify(fields));
}
