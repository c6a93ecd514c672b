// Where the player wants to be, and how that stands with the room that they are in.

import type * as Client from "../protocol/client";
import { isAtStake, isSolo, type Room } from "./room";

/** It is asked for again on each connection, until it is granted. */
export type Wish =
  | Client.QueueMessage
  | Client.CreateRoomMessage
  | Client.JoinRoomMessage
  | Client.SpectateMessage
  | Client.StartChallengeMessage
  | Client.StartLevelMessage
  | Client.StartGhostMessage;

export function grants(room: Room, wish: Wish): boolean {
  switch (wish.type) {
    case "queue":
      return room.kind === "matched" && isAtStake(room);
    case "start_challenge":
      return room.kind === "challenge" && room.challenge?.id === wish.id && isAtStake(room);
    case "start_level":
      return room.level === wish.level;
    case "join_room":
    case "spectate":
      return room.code === wish.code && (wish.type === "spectate" || room.seat !== null);
    default:
      return false;
  }
}

/** Whether a room must be left on purpose. A level or a ghost race can be had again at no cost. */
export function binds(room: Room): boolean {
  return isAtStake(room) && (!isSolo(room) || room.kind === "challenge");
}

/** How to get back into a room that forgot us, if there is a way. */
export function wayBack({ code, seat, phase, kind }: Room): Wish | null {
  if (code === null) return null;
  if (seat === null) return { type: "spectate", code };
  return kind === "private" && phase === "lobby" ? { type: "join_room", code } : null;
}
