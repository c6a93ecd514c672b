// What the browser remembers. Storage may be forbidden or full: then it lasts as long as the page.

type Key = "token" | "settings" | "taught" | "outfit" | "dismissed";

const unsaved = new Map<Key, string | null>();

// Two servers may share an origin under different path prefixes.
const nameOf = (key: Key): string => `decant:${location.pathname.replace(/[^/]*$/, "")}:${key}`;

export function recall(key: Key): string | null {
  try {
    return unsaved.has(key) ? (unsaved.get(key) ?? null) : localStorage.getItem(nameOf(key));
  } catch {
    return null;
  }
}

/** An object kept as JSON, with defaults for whatever it lacks. */
export function recallFields<T extends object>(key: Key, defaults: T): T {
  try {
    return { ...defaults, ...(JSON.parse(recall(key) ?? "{}") as Partial<T>) };
  } catch {
    return defaults;
  }
}

export function remember(key: Key, value: string | null): void {
  try {
    if (value === null) localStorage.removeItem(nameOf(key));
    else localStorage.setItem(nameOf(key), value);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}
