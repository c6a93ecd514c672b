// The admin API, typed from its OpenAPI document.

import { asApiError, bodyOf, byId, fetchAs, fromMessage, type Room } from "decant-client";
import type { paths } from "decant-client/protocol/admin";
import type { Replay } from "decant-client/protocol/api";
import type { GameKind, RoomMessage } from "decant-client/protocol/server";
import createClient from "openapi-fetch";
import { access, isShutOut, lock } from "./access";

export const PAGE_SIZE = 25;

type ListQuery = NonNullable<paths["/rooms"]["get"]["parameters"]["query"]>;
type PuzzleQuery = NonNullable<paths["/puzzles"]["get"]["parameters"]["query"]>;
export type Filter = Omit<ListQuery, "after" | "limit"> & Pick<PuzzleQuery, "state">;
type NewDaily = paths["/dailies/schedule"]["post"]["requestBody"]["content"]["application/json"];

export interface Page<T> {
  items: T[];
  next: string | null;
}

function clientFor(token: () => string | undefined) {
  const baseUrl = new URL("admin/v1", location.href).href;
  return createClient<paths>({ baseUrl, fetch: fetchAs(token) });
}

const client = clientFor(() => access.state.token ?? undefined);

/** A token that is refused is given up, since each try counts as a guess. */
const call: typeof bodyOf = (request) =>
  bodyOf(request).catch(async (error: unknown) => {
    const [failure, { token }] = [asApiError(error), access.state];
    // An action on a player who has just been deleted may fail with the same code.
    if (token !== null && isShutOut(failure)) await checkToken(token).catch(() => lock(failure));
    throw failure;
  });

const page = (filter: Filter, after: string | null) => ({
  params: { query: { ...filter, after: after ?? undefined, limit: PAGE_SIZE } },
});

/** Fails unless the token is an operator's. */
export async function checkToken(token: string): Promise<void> {
  await bodyOf(clientFor(() => token).GET("/status"));
}

export const admin = {
  status: () => call(client.GET("/status")),
  charts: (hours: number) => call(client.GET("/charts", { params: { query: { hours } } })),
  drain: (node: string) => call(client.POST("/drain", { body: { node } })),
  undrain: (node: string) => call(client.POST("/undrain", { body: { node } })),
  announce: (message: string, expires_in_ms: number) =>
    call(client.POST("/announce", { body: { message, expires_in_ms } })),
  withdraw: () => call(client.POST("/withdraw", { body: {} })),

  rooms: (filter: Filter, after: string | null) => call(client.GET("/rooms", page(filter, after))),
  room: async (room: string): Promise<Room> => {
    const snapshot = await call(client.GET("/room", { params: { query: { room } } }));
    // Answers that hold pours are cast, since openapi-fetch widens a pair to a list.
    return fromMessage({ ...snapshot, type: "room" } as RoomMessage, null);
  },
  closeRoom: (room: string) => call(client.POST("/close", { body: { room } })),

  events: (filter: Filter, after: string | null) =>
    call(client.GET("/events", page(filter, after))),
  event: (id: string, after: number) =>
    call(
      client.GET("/events/{id}", { params: { path: { id }, query: { after, limit: PAGE_SIZE } } }),
    ),
  closeEvent: (event: string) => call(client.POST("/close_event", { body: { event } })),

  players: (filter: Filter, after: string | null) =>
    call(client.GET("/players", page(filter, after))),
  player: (id: string) => call(client.GET("/players/{id}", byId(id))),
  rename: (player: string, name: string | undefined, lock: boolean) =>
    call(client.POST("/rename", { body: { player, name, lock } })),
  ban: (player: string, reason: string | undefined) =>
    call(client.POST("/ban", { body: { player, reason } })),
  unban: (player: string) => call(client.POST("/unban", { body: { player } })),
  signOut: (player: string, device?: string) =>
    call(client.POST("/sign_out", { body: { player, device } })),

  held: (filter: Filter, after: string | null) => call(client.GET("/held", page(filter, after))),
  clear: (replay: string) => call(client.POST("/held/clear", { body: { replay } })),
  reject: (replay: string) => call(client.POST("/held/reject", { body: { replay } })),
  replay: (id: string) => call(client.GET("/replays/{id}", byId(id))) as Promise<Replay>,

  puzzles: (filter: Filter, after: string | null) =>
    call(client.GET("/puzzles", page(filter, after))),
  puzzle: (id: string) => call(client.GET("/puzzles/{id}", byId(id))),
  reports: (id: string, after: string | null) =>
    call(
      client.GET("/puzzles/{id}/reports", { params: { path: { id }, ...page({}, after).params } }),
    ),
  moderate: (action: "approve" | "restore" | "dismiss", puzzle: string) =>
    call(client.POST(`/puzzles/${action}`, { body: { puzzle } })),
  hide: (puzzle: string, reason: string | undefined) =>
    call(client.POST("/puzzles/hide", { body: { puzzle, reason } })),
  feature: (puzzle: string | null) => call(client.POST("/puzzles/feature", { body: { puzzle } })),

  dailies: () => call(client.GET("/dailies")),
  schedule: (body: NewDaily) => call(client.POST("/dailies/schedule", { body })),
  unschedule: (date: string, game: GameKind) =>
    call(client.POST("/dailies/unschedule", { body: { date, game } })),

  webhooks: (filter: Filter, after: string | null) =>
    call(client.GET("/webhooks", page(filter, after))),
  deliveries: (filter: Filter, after: string | null) =>
    call(client.GET("/deliveries", page(filter, after))),
  resend: (body: { id: string } | { webhook: string }) =>
    call(client.POST("/deliveries/resend", { body })),

  log: (filter: Filter, after: string | null) => call(client.GET("/log", page(filter, after))),
};
