// The console's addresses: `#/console/SECTION/ID/SEAT`.

import { useSyncExternalStore } from "react";

/** Those of the menu, in its order. */
// prettier-ignore
export const SECTIONS = [
  "nodes", "rooms", "events", "players", "held", "library", "dailies", "announcement",
  "webhooks", "log",
] as const;

export type Section = (typeof SECTIONS)[number] | "replays";

export interface Address {
  section: Section;
  id?: string;
  seat?: number;
}

/** Ids go into the API's paths, so a link may hold nothing else in their place. */
const ADDRESS = /^#\/console\/(\w+)(?:\/([\w-]{1,64})(?:\/(\d{1,2}))?)?$/;
/** The id of a room that has no code is in two parts. */
const ROOM = /^#\/console\/rooms\/([\w/.-]{1,128})$/;

export function hrefOf(section: Section, id?: string, seat?: number): string {
  return ["#/console", section, id, seat].filter((part) => part !== undefined).join("/");
}

export function useAddress(): Address {
  const hash = useSyncExternalStore(onHashChange, () => location.hash);
  const [, room] = ROOM.exec(hash) ?? [];
  if (room) return { section: "rooms", id: room };
  const [, name, id, seat] = ADDRESS.exec(hash) ?? [];
  const section = name === "replays" ? name : SECTIONS.find((section) => section === name);
  return section ? { section, id, seat: seat ? Number(seat) : undefined } : { section: "nodes" };
}

function onHashChange(listener: () => void): () => void {
  addEventListener("hashchange", listener);
  return () => removeEventListener("hashchange", listener);
}
