// The page's one connection, and the sessions and HTTP calls that screens use.

import { deviceLabel } from "../device/label";
import { presentToken } from "../device/players";
import { StoredTokens } from "../device/tokens";
import { loadUnsent } from "../device/unsent";
import { createApi, createHttp } from "../net/api";
import { Connection } from "../net/connection";
import { EventSession } from "../net/event-session";
import { PlaySession } from "../net/play-session";
import type { Room } from "../net/room";
import { RoomSession } from "../net/room-session";

export const API_URL = new URL("api/v1", location.href).href;
const SOCKET_URL = new URL("ws", location.href).href.replace(/^http/, "ws");

export const tokens = new StoredTokens();
export const http = createHttp(API_URL, presentToken);
export const api = createApi(http);
export const connection = new Connection(SOCKET_URL, tokens, deviceLabel());
export const playSession = new PlaySession(connection, loadUnsent);
export const roomSession = new RoomSession(connection, playSession);
export const eventSession = new EventSession(connection);

export function isHosting(room: Room): boolean {
  return room.host !== null && room.host === connection.state.player?.id;
}
