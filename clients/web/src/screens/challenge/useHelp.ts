// Asking for a hint or a power-up, without paying twice for one.

import { useRef } from "react";
import { session } from "../../app/navigation";
import type { ClientMessage, PowerUp } from "../../protocol/client";

/** A second tap this soon is a slip, or impatience with an answer that is on its way. */
const REPEAT_MS = 1500;

export function useHelp(): (kind: PowerUp) => void {
  const last = useRef<{ kind: PowerUp; seq?: number; at: number }>(null);
  return (kind) => {
    const { play, hint } = session.state;
    const [seq, at] = [play?.lastSeq, performance.now()];
    if (kind === "hint" && hint?.seq === seq) return;
    const before = last.current;
    if (before?.kind === kind && before.seq === seq && at - before.at < REPEAT_MS) return;
    last.current = { kind, seq, at };
    session.request(kind === "hint" ? { type: "hint" } : { type: "power_up", kind });
  };
}

let stopWaiting: (() => void) | undefined;

/** Starts a new attempt, and asks for its first pour. Nothing is paid unless it does start. */
export function retryWithHint(again: ClientMessage): void {
  const before = session.state;
  // One more tap on the button must not buy one more hint.
  stopWaiting?.();
  const stop = session.subscribe(() => {
    const { room, status, notice } = session.state;
    const begun = room?.phase === "racing" && room.race !== before.room?.race;
    const failed = !room || status !== "online" || (notice !== null && notice !== before.notice);
    if (begun || failed) stop();
    if (begun) session.request({ type: "hint" });
  });
  stopWaiting = stop;
  session.request(again);
}
