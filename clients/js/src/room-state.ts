// What a `RoomSession` knows of where the player is, and what it reports.

import type { ErrorMessage, LeftMessage, ResultsMessage } from "./protocol/server.js";
import type { EntryRequest } from "./entry.js";
import type { Room } from "./room.js";

export interface FinishedRace {
  /** As it last was during that race. */
  room: Room;
  results: ResultsMessage;
}

export interface RoomState {
  /** Whether this connection has said where the player is. Until then nothing is sent. */
  synced: boolean;
  /** Where the player has asked to go. Until they get there, `room` is still the old one. */
  entering: EntryRequest | null;
  /** Going there would give up the present game, so it waits for `confirmEntry`. */
  conflict: boolean;
  /** Why they were last kept out, or put out. */
  refusal: Pick<ErrorMessage, "code" | "message" | "because" | "request"> | null;
  room: Room | null;
  /** They came in mid-race, and watch until they can sit down. */
  awaitsSeat: boolean;
  /** The room's last race. It stays through a new lobby, until it is dismissed. */
  finished: FinishedRace | null;
}

export const NO_ENTRY = { entering: null, conflict: false, refusal: null };
export const NO_ROOM = { room: null, awaitsSeat: false, finished: null };

/** Something that the player should hear of once. */
export type RoomEvent =
  | { type: "offline" }
  | { type: "refused"; error: ErrorMessage }
  /** Without a message, the room went while the player was away. */
  | { type: "left"; message: LeftMessage | null }
  /** Of a race that is no longer on show. */
  | { type: "earlier_results"; results: ResultsMessage };
