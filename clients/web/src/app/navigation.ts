// Keeps the address and the server in step. An address that the player opens becomes a wish, and
// wherever the server puts the player becomes the address, so that links, Back and reload work.

import { recall } from "../device/storage";
import { isAtStake, type Room } from "../net/room";
import { Session, type SessionState } from "../net/session";
import { Store } from "../store";
import { hashOf, parseRoute, type Route, wishOf } from "./route";

export const session = new Session(new URL("ws", location.href).href.replace(/^http/, "ws"));

export const navigation = new Store({ route: parseRoute(location.hash) });

/** Opens a screen. `replace` leaves no step for Back to return to. */
export function go(route: Route, { replace = false } = {}): void {
  show(route, replace);
  arrive(route);
}

/** Gives up the queue or the room, even in mid-race. */
export function quit(): void {
  go({ name: "home" }, { replace: true });
  session.leave();
}

export function routeOfRoom({ code, seat }: Room): Route {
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
    navigation.set({ route: parseRoute(location.hash) });
    arrive(navigation.state.route);
  });
  const retry = (): void => {
    if (session.state.status === "reconnecting") session.connect();
  };
  addEventListener("online", retry);
  document.addEventListener("visibilitychange", retry);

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
  else if (route.name !== "race" && !(room && isAtStake(room))) session.leave();
}

function follow(earlier: SessionState, { room, wish, refusal }: SessionState): void {
  const { route } = navigation.state;
  const inGame = wishOf(route) !== null || route.name === "race";
  let place: Route | null = null;
  if (wish) {
    if (wish.type === "queue" && wish !== earlier.wish) place = { name: "queue", ticket: wish };
  } else if (room) {
    const arrived = earlier.wish !== null || (!earlier.room && room.phase !== "finished");
    if (inGame || arrived) place = routeOfRoom(room);
  } else if (inGame && !refusal && (earlier.room ?? earlier.wish)) {
    place = { name: "home" };
  }
  if (place && hashOf(place) !== hashOf(route)) show(place, inGame);
}
