// The room that the player is still the host of while they play elsewhere. The server keeps the
// role, but can't say where it is.

import { holdsSeat, isSameRoom, type Room } from "decant-client";
import { loadFields, saveFields } from "../device/storage";
import { isHosting, roomSession } from "./client";

interface HostedRoom {
  code: string;
  seated: boolean;
  /** When they were last in it, in milliseconds since 1970. */
  at: number;
}

/** Longer than a lesson. The room has most likely closed by then. */
const OFFERED_MS = 2 * 3_600_000;

export function hostedRoom(): HostedRoom | null {
  const hosted = loadFields<HostedRoom>("hosting", { code: "", seated: false, at: 0 });
  return Date.now() - hosted.at < OFFERED_MS ? hosted : null;
}

export function forgetHostedRoom(): void {
  saveFields("hosting", null);
}

export function startHosting(): void {
  let last: Room | null = null;
  roomSession.subscribe(() => {
    const { room, entering, refusal } = roomSession.state;
    const before = last;
    last = room;
    if (before && room && isSameRoom(before, room)) return;
    if (room?.code === hostedRoom()?.code) forgetHostedRoom();
    if (
      refusal?.code === "room_not_found" &&
      location.hash.endsWith(`/${hostedRoom()?.code ?? "/"}`)
    ) {
      forgetHostedRoom();
    }
    if (!before?.code || !isHosting(before) || !(room ?? entering) || holdsSeat(before)) return;
    // A room with nobody else in it closes when its host goes.
    if (before.players.some(({ id, bot, left }) => id !== before.host && !bot && !left)) {
      saveFields("hosting", { code: before.code, seated: before.seat !== null, at: Date.now() });
    }
  });
}

/** Sets the number of seats and keeps the puzzle. After a race, it opens the lobby again. */
export function reopenLobby(players: number): void {
  roomSession.request({ type: "change_settings", settings: { players }, keep_puzzle: true });
}
