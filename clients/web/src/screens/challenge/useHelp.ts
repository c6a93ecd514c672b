// Asking for a hint or a power-up, without paying twice for one.

import { useRef } from "react";
import { session } from "../../app/navigation";
import type { PowerUp } from "../../protocol/client";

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
