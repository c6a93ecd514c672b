// The screens that an operator can hide. An invitation to one room, event, group or puzzle always opens.

import { type Mode, shows } from "../device/brand";
import { gameOfRoute, type Route } from "./route";

const MODE_OF: Partial<Record<Route["name"], Mode>> = {
  queue: "matchmaking",
  ratings: "matchmaking",
  archive: "daily",
  campaign: "campaign",
  level: "campaign",
  editor: "library",
};

function modeOf(route: Route): Mode | undefined {
  if ("kind" in route) return route.kind;
  if (route.name === "events" || route.name === "groups") {
    return !route.id || route.id === "new" ? route.name : undefined;
  }
  if (route.name === "library") {
    return !route.id || ["mine", "creators", "groups"].includes(route.id) ? "library" : undefined;
  }
  return MODE_OF[route.name];
}

export function isOffered(route: Route): boolean {
  const mode = modeOf(route);
  const game = gameOfRoute(route);
  return !mode || (shows(mode) && (!game || shows(game)));
}
