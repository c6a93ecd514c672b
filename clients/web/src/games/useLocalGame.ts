// A game that is played in this page alone.

import type { Action } from "decant-client";
import type { Puzzle } from "decant-client/protocol/server";
import { useState } from "react";
import { giveFeedback } from "../device/feedback";
import type { LineMove, LocalKit } from "./kit";

interface LocalGame {
  game: object;
  won: boolean;
  act: (action: Action<object>) => string | null;
  /** Deals it again, with all the moves of a move limit. */
  reset: () => void;
}

export function useLocalGame(
  kit: LocalKit,
  puzzle: Puzzle,
  onWin: (moves: LineMove[]) => void,
): LocalGame {
  const [game, setGame] = useState(() => kit.deal(puzzle));
  function act(action: Action<object>): string | null {
    const next = kit.act(game, action);
    if (typeof next === "string") return next;
    setGame(next);
    if (kit.plugin.isWon(next)) {
      giveFeedback("win");
      onWin(kit.lineOf(next));
    }
    return null;
  }
  const won = kit.plugin.moves(game) > 0 && kit.plugin.isWon(game);
  return { game, won, act, reset: () => setGame(kit.deal(puzzle)) };
}
