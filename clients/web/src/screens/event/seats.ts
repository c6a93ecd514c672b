// Whether the player has yet to reach their seat. The server says `racing` until their heat ends,
// though they may have finished it and gone on to another game.

import { holdsSeat, type LiveEvent, type Room } from "decant-client";
import { eventSession, roomSession } from "../../app/client";

/** The round of the heat that the player was last in, by its event, while that heat may be running. */
const reached = new Map<string, string>();

function note(): void {
  const { room } = roomSession.state;
  if (room?.event && room.seat !== null && room.phase !== "finished") {
    reached.set(room.event.id, [room.event.stage, room.event.round].join());
  }
}

note();
roomSession.subscribe(note);
eventSession.subscribe(() => {
  for (const { id, you, stages, stage, round } of eventSession.state.entered) {
    // An arena's rounds overlap, so its latest need not be the player's.
    const movedOn =
      stages[stage ?? 0]?.format !== "arena" && reached.get(id) !== [stage, round].join();
    if (you?.status !== "racing" || movedOn) reached.delete(id);
  }
  note();
});

/** Whether the player is in another game, from which the server won't take them. */
export function isElsewhere({ id }: LiveEvent, room: Room | null): boolean {
  return room !== null && room.event?.id !== id && holdsSeat(room);
}

/** Whether the player has a seat in a race, and another game keeps them from it. */
export function isHeldUp(event: LiveEvent, room: Room | null): boolean {
  return event.you?.status === "racing" && isElsewhere(event, room) && !reached.has(event.id);
}
