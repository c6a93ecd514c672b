// Keeps the address and the server in step. An address that the player opens becomes a wish, and
// wherever the server puts the player becomes the address, so that links, Back and reload work.

import { recall } from "../device/storage";
import { isAtStake, type Room } from "../net/room";
import { Session, type SessionState } from "../net/session";
import type { Wish } from "../net/wish";
import { Store } from "../store";
import { challengeRoute, hashOf, parseRoute, type Route, wishOf } from "./route";

export const session = new Session(new URL("ws", location.href).href.replace(/^http/, "ws"));

/** Screens from which Back leads to a game's results, and so to its rematch. */
const KEEP_ROOM: Route["name"][] = ["race", "replay", "leaderboard", "solution"];

export const navigation = new Store({ route: parseRoute(location.hash) });

/** Whether the player has followed a link within the page. */
let travelled = false;

/** Opens a screen. `replace` leaves no step for Back to return to. */
export function go(route: Route, { replace = false } = {}): void {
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
export function begin(wish: Wish): void {
  session.enter(wish);
  // A wish that is settled at once has already shown its room.
  if (session.state.wish) show({ name: "race" }, false);
}

/** Gives up the queue or the room, even in mid-race. */
export function quit(): void {
  go(exitOf(session.state.room), { replace: true });
  session.leave();
}

/** The screen that a room is entered from. */
export function exitOf(room: Room | null): Route {
  if (room?.kind === "challenge" && room.challenge) return challengeRoute(room.challenge);
  return { name: room?.kind === "level" ? "campaign" : "home" };
}

export function routeOfRoom({ code, seat, level }: Room): Route {
  if (level) return { name: "level", level };
  return code === null ? { name: "race" } : { name: seat === null ? "watch" : "room", code };
}

export function startNavigation(): void {
  let before = session.state;
  session.subscribe(() => {
    const earlier = before;
    before = session.state;
    follow(earlier, session.state);
  });
  addEventListener("hashchange", () => {
    travelled = true;
    navigation.set({ route: parseRoute(location.hash) });
    arrive(navigation.state.route);
  });
  const retry = (): void => {
    if (session.state.status === "reconnecting") session.connect();
  };
  addEventListener("online", retry);
  document.addEventListener("visibilitychange", retry);
  addEventListener("pointerdown", () => session.tapped());

  // Someone who only looks at the page is not made a guest.
  if (recall("token")) session.connect();
  arrive(navigation.state.route);
}

function show(route: Route, replace: boolean): void {
  const hash = hashOf(route);
  if (hash !== location.hash) history[replace ? "replaceState" : "pushState"](null, "", hash);
  navigation.set({ route });
}

function arrive(route: Route): void {
  const { room } = session.state;
  const wish = wishOf(route);
  if (wish) session.enter(wish);
  // A slip of the thumb on Back must not forfeit a race. Home offers the way back in.
  else if (!KEEP_ROOM.includes(route.name) && !(room && isAtStake(room))) session.leave();
}

function follow(earlier: SessionState, { room, wish, refusal }: SessionState): void {
  const { route } = navigation.state;
  const inGame = wishOf(route) !== null || route.name === "race";
  let place: Route | null = null;
  if (wish) {
    if (wish.type === "queue" && wish !== earlier.wish) place = { name: "queue", ticket: wish };
  } else if (room) {
    const fresh = room.race !== earlier.room?.race && room.phase !== "finished";
    const arrived = earlier.wish !== null || fresh;
    if (inGame || arrived) place = routeOfRoom(room);
  } else if (inGame && !refusal && (earlier.room ?? earlier.wish)) {
    place = exitOf(earlier.room);
  }
  if (place && hashOf(place) !== hashOf(route)) show(place, inGame);
}
