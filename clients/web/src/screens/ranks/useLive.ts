// Following a leaderboard as it changes.

import { useEffect } from "react";
import { session } from "../../app/navigation";
import type { Which } from "../../app/route";
import type { BoardKind } from "../../protocol/api";
import { useField } from "../../store";

/** A busy board changes several times a second, and each reading of it is a request. */
const GATHER_MS = 1500;

/** The server pushes only the top of a board, so its news is the cue to read one's own rows. */
export function useLive(which: Which, board: BoardKind, bots: boolean, onChange: () => void): void {
  const online = useField(session, "status") === "online";
  const { kind } = which;
  const id = which.id === "current" ? null : which.id;
  useEffect(() => {
    if (!online) return;
    let seen = session.state.leaderboard;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stop = session.subscribe(() => {
      if (session.state.leaderboard === seen) return;
      seen = session.state.leaderboard;
      timer ??= setTimeout(() => {
        timer = undefined;
        onChange();
      }, GATHER_MS);
    });
    session.request({ type: "watch_leaderboard", kind, id, board, bots });
    return () => {
      stop();
      clearTimeout(timer);
      if (session.state.status === "online") session.request({ type: "unwatch_leaderboard" });
    };
  }, [online, kind, id, board, bots, onChange]);
}
