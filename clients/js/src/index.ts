// `decant-client`: everything but the games.

export * from "./address.js";
export type * from "./client.js";
export * from "./code.js";
export * from "./connect.js";
export * from "./connection.js";
export { type EntryRequest, holdsSeat, satisfies } from "./entry.js";
export * from "./event-session.js";
export { ClientError } from "./failure.js";
export * from "./http/account.js";
export * from "./http/api.js";
export * from "./http/calls.js";
export * from "./http/events.js";
export * from "./http/groups.js";
export * from "./http/library.js";
export * from "./http/request.js";
export * from "./play-session.js";
export { type Play, type UnsentCommands, unsentOf } from "./play.js";
export type * from "./plugin.js";
export type { Race } from "./race.js";
export * from "./room-session.js";
export type * from "./room-state.js";
export * from "./room.js";
export { keepUnsent, type TextStorage } from "./saved.js";
export * from "./store.js";
