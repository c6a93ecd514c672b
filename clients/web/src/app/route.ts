// Addresses. They live in the hash, so that the page needs nothing of the server's paths.

import { findCode } from "../net/code";
import type { Wish } from "../net/session";
import type { QueueMessage } from "../protocol/client";
import { DIFFICULTIES, isKeyOf } from "../words/names";

/** Screens that need nothing but their name. */
const PLAIN = ["home", "learn", "settings", "race"] as const;

export type Route =
  | { name: (typeof PLAIN)[number] | "missing" }
  | { name: "queue"; ticket: QueueMessage }
  | { name: "room" | "watch"; code: string };

/** Long enough to meet a person who is there, short enough to be racing in ten seconds. */
const BOTS_AFTER_MS = 5000;

export function queueRoute(
  players: number,
  difficulty: QueueMessage["difficulty"],
  bots: boolean,
): Route {
  const ticket = { type: "queue", players, difficulty } as const;
  return { name: "queue", ticket: bots ? { ...ticket, bots_after_ms: BOTS_AFTER_MS } : ticket };
}

export function parseRoute(hash: string): Route {
  const [name = "home", ...rest] = hash
    .replace(/^#|\?.*/g, "")
    .split("/")
    .filter(Boolean);
  const [first = "", second = "", third] = rest;
  if (name === "room" || name === "watch") {
    const code = findCode(first.replaceAll("%20", ""));
    if (code) return { name, code };
  }
  if (name === "queue" && /^\d{1,2}$/.test(first) && isKeyOf(DIFFICULTIES, second)) {
    return queueRoute(Number(first), second, third === "bots");
  }
  return { name: PLAIN.find((plain) => plain === name) ?? "missing" };
}

export function hashOf(route: Route): string {
  if (route.name === "queue") {
    const { players, difficulty, bots_after_ms } = route.ticket;
    return `#/queue/${players}/${difficulty}${bots_after_ms ? "/bots" : ""}`;
  }
  if ("code" in route) return `#/${route.name}/${route.code}`;
  return route.name === "home" ? "#/" : `#/${route.name}`;
}

/** A whole link to a screen, to give to someone else. */
export function linkTo(route: Route): string {
  return location.origin + location.pathname + hashOf(route);
}

/** What to ask the server for on arriving at an address. */
export function wishOf(route: Route): Wish | null {
  if (route.name === "queue") return route.ticket;
  if (!("code" in route)) return null;
  return { type: route.name === "room" ? "join_room" : "spectate", code: route.code };
}

export const QUICK_RACE = queueRoute(2, "easy", true);
