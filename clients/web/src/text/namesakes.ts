// Telling apart players who have the same name.

import { t } from "./translate";

interface Someone {
  id: string;
  name: string;
}

const SHORTEST_TAG = 3;

/** A tag for each of them. It is the start of their id, so every screen shows the same. */
export function tagNamesakes(players: Someone[]): Map<string, string> {
  const byName = new Map<string, string[]>();
  // A ghost is marked as one already.
  for (const { id, name } of players.filter(({ id }) => !isGhost(id))) {
    const plain = name.normalize("NFKC").toLowerCase();
    byName.set(plain, [...new Set([...(byName.get(plain) ?? []), id])]);
  }
  const tags = new Map<string, string>();
  for (const ids of [...byName.values()].filter(({ length }) => length > 1)) {
    for (const id of ids) {
      let length = SHORTEST_TAG;
      const shared = (other: string) => other !== id && other.startsWith(id.slice(0, length));
      while (length < id.length && ids.some(shared)) length += 1;
      tags.set(id, `#${id.slice(0, length).toUpperCase()}`);
    }
  }
  return tags;
}

/** The server calls everyone who has been deleted or banned the same, and nobody else. */
export function shownName(name: string): string {
  return /^Former player$/.test(name) ? t("deleted-player") : name;
}

/** A name for a line of text, with its tag if it has one. */
export function tagged({ id, name }: Someone, tags: Map<string, string>): string {
  return [shownName(name), tags.get(id)].filter(Boolean).join(" ");
}

export function isGhost(id: string): boolean {
  return id.startsWith("ghost-");
}
