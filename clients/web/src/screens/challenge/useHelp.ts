// Asking for a hint or a power-up, without paying twice for one.

import type { ClientMessage, PowerUp } from "decant-client/protocol/client";
import { useRef } from "react";
import { playSession, roomSession } from "../../app/client";

/** A second tap this soon is a slip, or impatience with an answer that is on its way. */
const REPEAT_MS = 1500;

export function useHelp(): (kind: PowerUp) => void {
  const last = useRef<{ kind: PowerUp; seq?: number; at: number }>(null);
  return (kind) => {
    const { play, hint } = playSession.state;
    const [seq, at] = [play?.lastSeq, performance.now()];
    if (kind === "hint" && hint?.seq === seq) return;
    const before = last.current;
    if (before?.kind === kind && before.seq === seq && at - before.at < REPEAT_MS) return;
    last.current = { kind, seq, at };
    if (roomSession.state.synced) playSession.askForHelp(kind);
    else roomSession.events.emit({ type: "offline" });
  };
}

let stopWaiting: (() => void) | undefined;

/** Starts a new attempt, and asks for its first pour. Nothing is paid unless it does start. */
export function retryWithHint(again: ClientMessage): void {
  const before = roomSession.state.room?.race;
  // One more tap on the button must not buy one more hint.
  stopWaiting?.();
  const stopEvents = roomSession.events.subscribe(stop);
  const stopRoom = roomSession.subscribe(() => {
    const { room, synced } = roomSession.state;
    const begun = room?.phase === "racing" && room.race !== before;
    if (begun || !room || !synced) stop();
    if (begun) playSession.askForHelp("hint");
  });
  function stop(): void {
    stopEvents();
    stopRoom();
  }
  stopWaiting = stop;
  roomSession.request(again);
}
