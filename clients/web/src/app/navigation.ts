// Keeps the address and the server in step. An address that the player opens becomes a request to
// enter, and wherever the server puts the player becomes the address, so that links, Back and
// reload work.

import {
  type EntryRequest,
  isAtStake,
  isCasual,
  isSolo,
  isSpentHeat,
  type Room,
  type RoomState,
  Store,
} from "decant-client";
import { presentToken } from "../device/players";
import { takeArrival } from "./arrival";
import { connection, isHosting, roomSession } from "./client";
import { isOffered } from "./offered";
import {
  challengeRoute,
  entryOf,
  eventRoute,
  hashOf,
  isConsole,
  libraryRoute,
  parseRoute,
  type Route,
} from "./route";
import { followTouches } from "./touches";

/** Screens from which Back leads to a game's results, and so to its rematch. */
const KEEP_ROOM: Route["name"][] = ["replay", "leaderboard", "solution", "results", "history"];

const HOME: Route = { name: "home" };

export const navigation = new Store({ route: parseRoute(location.hash) });

/** Whether the player has followed a link within the page. */
let travelled = false;

/** Opens a screen. `replace` leaves no step for Back to return to. */
export function go(to: Route, { replace = false } = {}): void {
  const route = isOffered(to) ? to : HOME;
  show(route, replace);
  arrive(route);
}

/** Follows a link by going back instead, unless this screen was the way into the page. */
export function goBack(click: { preventDefault(): void }): void {
  if (!travelled) return;
  click.preventDefault();
  history.back();
}

/** Enters a game that has no address of its own to go to. */
export function begin(request: EntryRequest): void {
  show({ name: "race" }, false);
  roomSession.enter(request);
}

/** Gives up the queue or the room, even in mid-race, and with it the role of host. */
export function quit(): void {
  const { room } = roomSession.state;
  show(exitOf(room), true);
  if (!isSpentHeat(room)) roomSession.leave();
}

/** The screen that a room is entered from. */
export function exitOf(room: Room | null): Route {
  if (room?.event) return eventRoute(room.event.id);
  if (room?.kind === "challenge" && room.challenge) return challengeRoute(room.challenge);
  const puzzle = room && libraryPuzzleOf(room);
  if (puzzle) return libraryRoute(puzzle);
  return { name: room?.kind === "level" ? "campaign" : "home" };
}

/** The library puzzle that is being played alone, if it is one. */
export function libraryPuzzleOf({ kind, settings }: Room): string | null {
  return kind === "library" ? (settings.puzzle_id ?? null) : null;
}

export function routeOfRoom(room: Room): Route {
  const { code, seat, level } = room;
  const puzzle = libraryPuzzleOf(room);
  if (puzzle) return { name: "puzzle", id: puzzle };
  if (level) return { name: "level", level };
  if (code === null) return { name: "race" };
  return { name: seat === null && !roomSession.state.awaitsSeat ? "watch" : "room", code };
}

/** Whether it shows the queue or a room. */
export function isGameRoute(route: Route): boolean {
  return entryOf(route) !== null || route.name === "race";
}

export function startNavigation(): void {
  let before = roomSession.state;
  roomSession.subscribe(() => {
    const earlier = before;
    before = roomSession.state;
    follow(earlier, roomSession.state);
  });
  addEventListener("hashchange", () => {
    if (isConsole(location.hash)) return;
    travelled = true;
    takeArrival();
    readAddress();
    arrive(navigation.state.route);
  });
  const retry = (): void => {
    if (connection.state.status === "reconnecting") connection.connect();
  };
  addEventListener("online", retry);
  document.addEventListener("visibilitychange", retry);
  followTouches();

  // Someone who only looks at the page is not made a guest. One who is signing in may be about
  // to be another player.
  readAddress();
  if (presentToken() && navigation.state.route.name !== "sign-in") connection.connect();
  arrive(navigation.state.route);
}

/** A screen that the operator has hidden leads Home. */
function readAddress(): void {
  const route = parseRoute(location.hash);
  if (isOffered(route)) navigation.set({ route });
  else show(HOME, true);
}

function show(route: Route, replace: boolean): void {
  const hash = hashOf(route);
  if (hash !== location.hash) history[replace ? "replaceState" : "pushState"](null, "", hash);
  navigation.set({ route });
}

function arrive(route: Route): void {
  const request = entryOf(route);
  if (request) roomSession.enter(request);
  else roomSession.cancelEntry();
  const { room } = roomSession.state;
  if (!room || isGameRoute(route) || KEEP_ROOM.includes(route.name)) return;
  // Looking at another screen forfeits no game and gives no room away. Anyone else makes way, so
  // that no start or rematch waits for them.
  if (!isAtStake(room) && !isHosting(room) && !isSpentHeat(room)) roomSession.leave();
}

function follow(earlier: RoomState, { room, entering, refusal, conflict }: RoomState): void {
  const { route } = navigation.state;
  // The player has just opened another address, whose `hashchange` is yet to come.
  if (![location.hash, hashOf(parseRoute(location.hash))].includes(hashOf(route))) return;
  const inGame = isGameRoute(route);
  let place: Route | null = null;
  if (entering) {
    const requeued = entering.type === "queue" && entering !== earlier.entering && !conflict;
    if (requeued) place = { name: "queue", ticket: entering };
  } else if (refusal) {
    return;
  } else if (room) {
    if (inGame || calls(room, earlier.room, route)) place = routeOfRoom(room);
  } else if (inGame && (earlier.room ?? earlier.entering)) {
    const replay = connection.state.player && earlier.finished?.results.replay;
    const shared = earlier.room && !isSolo(earlier.room) && !earlier.room.event;
    const online = connection.state.status === "online";
    place = replay && shared && online ? { name: "results", id: replay } : exitOf(earlier.room);
  }
  // A heat leads back to its event, so Back needn't pass through that once for each round.
  const fromEvent = route.name === "events" && route.id === room?.event?.id;
  if (place && hashOf(place) !== hashOf(route)) show(place, inGame || fromEvent);
}

/** Whether a room takes the player from another screen. One that merely resumes swallows no link. */
function calls(room: Room, before: Room | null, { name }: Route): boolean {
  if (before) return isAtStake(room) && (room.race !== before.race || before.phase === "lobby");
  if (room.event) return isAtStake(room);
  return name === "home" && room.phase !== "finished" && !isCasual(room);
}
