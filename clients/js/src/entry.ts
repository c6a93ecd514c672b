// Requests to enter the queue or a room, and how they stand with the room that the player is in.

import type * as Client from "./protocol/client.js";
import type { RoomMessage } from "./protocol/server.js";
import { gameOf, isAtStake, isCostlyToLeave, isSolo } from "./room.js";

/** It is sent again on each connection, until it is answered. */
export type EntryRequest =
  | Client.QueueMessage
  | Client.CreateRoomMessage
  | Client.JoinRoomMessage
  | Client.SpectateMessage
  | Client.StartChallengeMessage
  | Client.StartLevelMessage
  | Client.StartPuzzleMessage
  | Client.StartGhostMessage;

/** Whether the player is already where the request would put them. */
export function satisfies(room: RoomMessage, request: EntryRequest): boolean {
  const isOfGame = gameOf(room) === (("game" in request ? request.game : null) ?? "tubes");
  switch (request.type) {
    case "queue":
      return room.kind === "matched" && isOfGame && isAtStake(room);
    case "start_challenge":
      return (
        room.kind === "challenge" &&
        room.challenge?.id === request.id &&
        isOfGame &&
        isAtStake(room)
      );
    case "start_level":
      return room.level === request.level;
    case "start_puzzle":
      return room.kind === "library" && room.settings.puzzle_id === request.id;
    case "join_room":
    case "spectate":
      return room.code === request.code && (request.type === "spectate" || room.seat !== null);
    default:
      return false;
  }
}

/** Whether the server refuses the request until the room is left. One solo game replaces another. */
export function blocks(room: RoomMessage, { type }: EntryRequest): boolean {
  const solo = ["start_challenge", "start_level", "start_ghost", "start_puzzle"].includes(type);
  return holdsSeat(room) && !(solo && isSolo(room));
}

/** Whether going elsewhere would lose a game, or cost a host the room in which others wait. */
export function needsConsent(
  room: RoomMessage,
  self: string | undefined,
  untouched: boolean,
): boolean {
  const guests = room.players.some(({ id, bot }) => id !== self && !bot);
  return isCostlyToLeave(room, untouched) || (room.host === self && holdsSeat(room) && guests);
}

/** Whether the server would have the player leave the room before playing with others elsewhere. */
export function holdsSeat(room: RoomMessage): boolean {
  return isAtStake(room) || (room.phase === "lobby" && room.seat !== null);
}

/** How to get back into a room that has no place for us any more, if there is a way. */
export function wayBack(room: RoomMessage, wantsSeat: boolean): EntryRequest | null {
  const { code, seat, phase, kind } = room;
  if (code === null) return null;
  if (wantsSeat) return kind === "private" ? { type: "join_room", code } : null;
  if (seat === null) return { type: "spectate", code };
  return kind === "private" && phase === "lobby" ? { type: "join_room", code } : null;
}
