// Links to paste into a chat. A chat sends no fragment, so a query says what its preview shows.

import { language, offeredLanguages } from "../text/load";
import { hashOf, type Route } from "./route";

/** Rooms and groups are never looked up for a preview, and the others only by id. */
export type Preview =
  | { invite: "race" | "watch" | "group" | "ghost" | "challenge" }
  | { event: string }
  | { puzzle: string };

const KEYS = ["invite", "event", "puzzle", "in"];

export function shareLink(route: Route, preview: Preview): string {
  const query = new URLSearchParams(preview);
  const { tag } = language.state;
  if (tag !== offeredLanguages()[0]) query.set("in", tag);
  return `${location.origin}${location.pathname}?${query.toString()}${hashOf(route)}`;
}

/** Otherwise an address that is copied later would have the preview of this one. */
export function dropPreview(): void {
  const address = new URL(location.href);
  if (!KEYS.some((key) => address.searchParams.has(key))) return;
  for (const key of KEYS) address.searchParams.delete(key);
  history.replaceState(null, "", address);
}
