// Addresses. They live in the hash, so that the page needs nothing of the server's paths.

import { type ChallengeRef, type EntryRequest, findCode, findGroupCode } from "decant-client";
import type { QueueMessage } from "decant-client/protocol/client";
import type { GameKind } from "decant-client/protocol/server";
import { DIFFICULTIES, isOneOf } from "../text/names";

/** Screens that need nothing but their name. */
// prettier-ignore
const PLAIN = [
  "home", "settings", "race", "campaign", "profile", "looks", "inbox",
  "sign-in",
] as const;

/** Screens that need only a game. */
const OF_GAME = ["learn", "archive", "ratings"] as const;

/** `event`, `group` and `code` take a code, which for `code` may also be a room's. */
const SECTIONS = ["events", "event", "code", "groups", "group", "library", "editor"] as const;

/** The screens of events, groups and the library, which read the rest of their address themselves. */
export interface SectionRoute {
  name: (typeof SECTIONS)[number];
  id?: string;
  part?: string;
}

/** One seat's run in a replay. Without a seat it is the player's own, or else the winner's. */
export interface RunRef {
  replay: string;
  seat?: number;
}

export type Route =
  | { name: (typeof PLAIN)[number] | "missing" }
  | { name: (typeof OF_GAME)[number]; game?: GameKind }
  | { name: "queue"; ticket: QueueMessage }
  | { name: "room" | "watch"; code: string }
  | SectionRoute
  | { name: "level"; level: number }
  | { name: "results" | "history" | "puzzle"; id: string }
  | ({ name: "challenge" | "leaderboard" | "solution" } & ChallengeRef)
  | ({ name: "replay" | "ghost" } & RunRef)
  | { name: "friends" | "account"; offer?: string };

/** Long enough to meet a person who is there, short enough to be racing in ten seconds. */
const BOTS_AFTER_MS = 5000;

/** Ids go into the API's paths, so a link may hold nothing else in their place. */
const ID = /^[\w-]{1,64}$/;

export function queueRoute(
  players: number,
  difficulty: QueueMessage["difficulty"],
  bots: boolean,
  game?: GameKind,
): Route {
  const ticket = { type: "queue", game, players, difficulty } as const;
  return { name: "queue", ticket: bots ? { ...ticket, bots_after_ms: BOTS_AFTER_MS } : ticket };
}

/** The console is a page of its own, which reads the rest of its address itself. */
export function isConsole(hash: string): boolean {
  return /^#\/console(\/|$)/.test(hash);
}

export function parseRoute(hash: string): Route {
  const parts = hash
    .replace(/^#|\?.*/g, "")
    .split("/")
    .filter(Boolean);
  // An address names its game first, unless that is tubes.
  const game = parts[0] === "blocks" ? parts[0] : undefined;
  const [name = "home", ...rest] = parts.slice(game ? 1 : 0);
  const [first = "", second = "", third] = rest;
  if (name === "room" || name === "watch") {
    const code = findCode(first.replaceAll("%20", ""));
    if (code) return { name, code };
  }
  if (name === "queue" && /^\d{1,2}$/.test(first) && isOneOf(DIFFICULTIES, second)) {
    return queueRoute(Number(first), second, third === "bots", game);
  }
  if (name === "level" && /^\d{1,6}$/.test(first)) return { name, level: Number(first) };
  if ((name === "daily" || name === "weekly") && (!first || ID.test(first))) {
    const screen = second === "leaderboard" || second === "solution" ? second : "challenge";
    return { name: screen, kind: name, id: first || "current", game };
  }
  if ((name === "replay" || name === "ghost") && ID.test(first)) {
    return { name, replay: first, seat: /^\d{1,2}$/.test(second) ? Number(second) : undefined };
  }
  if ((name === "results" || name === "history" || name === "puzzle") && ID.test(first))
    return { name, id: first };
  if (isOneOf(SECTIONS, name) && rest.every((part) => ID.test(part))) {
    return { name, id: rest[0], part: rest[1] };
  }
  if (isOneOf(OF_GAME, name)) return { name, game };
  if (name === "friends" || name === "account") return { name, offer: first || undefined };
  return { name: PLAIN.find((plain) => plain === name) ?? "missing" };
}

/** Where a typed code or a pasted link leads. Only the server can tell a room's from an event's. */
export function routeOfCode(text: string): Route | null {
  const linked = parseRoute(
    /#\/(room|watch|events?|groups?|puzzle|library)\/\S+/.exec(text)?.[0] ?? "#/missing",
  );
  if (linked.name !== "missing") return linked;
  const [code, group] = [findCode(text), findGroupCode(text)];
  return code ? { name: "code", id: code } : group ? { name: "group", id: group } : null;
}

export function hashOf(route: Route): string {
  const game = gameOfRoute(route);
  const parts = [game === "tubes" ? undefined : game, ...partsOf(route)];
  return `#/${parts.filter((part) => part !== undefined).join("/")}`;
}

/** Undefined for a screen that belongs to no one game. */
export function gameOfRoute(route: Route): GameKind | undefined {
  if (route.name === "queue") return route.ticket.game ?? "tubes";
  if (!("kind" in route) && !isOneOf(OF_GAME, route.name)) return undefined;
  return ("game" in route ? route.game : undefined) ?? "tubes";
}

function partsOf(route: Route): (string | number | undefined)[] {
  switch (route.name) {
    case "home":
      return [];
    case "queue": {
      const { players, difficulty, bots_after_ms } = route.ticket;
      return ["queue", players, difficulty, bots_after_ms ? "bots" : undefined];
    }
    case "room":
    case "watch":
      return [route.name, route.code];
    case "level":
      return ["level", route.level];
    case "results":
    case "history":
    case "puzzle":
      return [route.name, route.id];
    case "challenge":
      return [route.kind, route.id === "current" ? undefined : route.id];
    case "leaderboard":
    case "solution":
      return [route.kind, route.id, route.name];
    case "replay":
    case "ghost":
      return [route.name, route.replay, route.seat];
    case "friends":
    case "account":
      return [route.name, route.offer];
    default:
      return isSection(route) ? [route.name, route.id, route.part] : [route.name];
  }
}

function isSection(route: Route): route is SectionRoute {
  return isOneOf(SECTIONS, route.name);
}

export function eventRoute(id: string, part?: string): Route {
  return { name: "events", id, part };
}

export function groupRoute(id: string, part?: string): Route {
  return { name: "groups", id, part };
}

export function libraryRoute(id: string, part?: string): Route {
  return { name: "library", id, part };
}

/** One of a challenge's screens. */
export function challengeRoute(
  { kind, id, game }: ChallengeRef,
  name: "challenge" | "leaderboard" | "solution" = "challenge",
): Route {
  return { name, kind, id, game };
}

/** Where the server gives only a challenge's id. */
export function challengeOf(id: string, game: GameKind | undefined): ChallengeRef {
  return { kind: id.includes("-W") ? "weekly" : "daily", id, game };
}

/** A whole link to a screen, to give to someone else. */
export function linkTo(route: Route): string {
  return location.origin + location.pathname + hashOf(route);
}

/**
 * What to ask the server for on arriving at an address. No address starts a challenge, since a
 * link or a reload would then start its clock.
 */
export function entryOf(route: Route): EntryRequest | null {
  if (route.name === "queue") return route.ticket;
  if (route.name === "level") return { type: "start_level", level: route.level };
  if (route.name === "puzzle") return { type: "start_puzzle", id: route.id };
  if (!("code" in route)) return null;
  return { type: route.name === "room" ? "join_room" : "spectate", code: route.code };
}

export function quickRace(game: GameKind): Route {
  return queueRoute(2, "easy", true, game);
}
