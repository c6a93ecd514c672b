// Following a leaderboard as it changes.

import type { ChallengeRef } from "decant-client";
import type { BoardKind } from "decant-client/protocol/api";
import { useEffect } from "react";
import { connection } from "../../app/client";
import { useField } from "../../ui/useField";

/** A busy board changes several times a second, and each reading of it is a request. */
const GATHER_MS = 1500;

/** The server pushes only the top of a board, so its news is the cue to read one's own rows. */
export function useLive(
  which: ChallengeRef,
  board: BoardKind,
  bots: boolean,
  onChange: () => void,
): void {
  const online = useField(connection, "status") === "online";
  const { game, kind } = which;
  const id = which.id === "current" ? null : which.id;
  useEffect(() => {
    if (!online) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stop = connection.messages.subscribe(({ type }) => {
      if (type !== "leaderboard") return;
      timer ??= setTimeout(() => {
        timer = undefined;
        onChange();
      }, GATHER_MS);
    });
    connection.send({ type: "watch_leaderboard", game, kind, id, board, bots });
    return () => {
      stop();
      clearTimeout(timer);
      if (connection.state.status === "online") connection.send({ type: "unwatch_leaderboard" });
    };
  }, [online, game, kind, id, board, bots, onChange]);
}
