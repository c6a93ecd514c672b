// The page's one connection, and the sessions and HTTP calls that screens use.

import {
  Connection,
  createApi,
  createHttp,
  EventSession,
  type GamePlugin,
  PlaySession,
  type Room,
  RoomSession,
} from "decant-client";
import type { GameKind } from "decant-client/protocol/server";
import { tubes } from "decant-client/tubes";
import { deviceLabel } from "../device/label";
import { presentToken } from "../device/players";
import { StoredTokens } from "../device/tokens";
import { loadUnsent } from "../device/unsent";

export const API_URL = new URL("api/v1", location.href).href;
const SOCKET_URL = new URL("ws", location.href).href.replace(/^http/, "ws");

const games = { tubes, blocks: async () => (await import("decant-client/blocks")).blocks };

export const tokens = new StoredTokens();
export const http = createHttp(API_URL, presentToken);
export const api = createApi(http);
export const connection = new Connection(SOCKET_URL, tokens, {
  games: Object.keys(games) as GameKind[],
  // Read at each `hello`, by when the text has come.
  get device() {
    return deviceLabel();
  },
});
export const playSession = new PlaySession<GamePlugin>(connection, games, loadUnsent);
export const roomSession = new RoomSession(connection, playSession);
export const eventSession = new EventSession(connection);

export function isHosting(room: Room): boolean {
  return room.host !== null && room.host === connection.state.player?.id;
}
