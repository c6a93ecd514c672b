// A small board that solves itself once: the rules, shown in five seconds.

import { act, newGame } from "decant-client/tubes";
import { useEffect, useState } from "react";
import { prefersStillness } from "../device/settings";
import { Board } from "./board/Board";
import { SAMPLE, SOLUTION } from "./board/sample";

const POUR_EVERY_MS = 850;

export function Demonstration() {
  const [game, setGame] = useState(() => newGame(SAMPLE));
  useEffect(() => {
    const pour = SOLUTION[game.line.length];
    const next = pour && act(game, { pour });
    if (typeof next !== "object" || prefersStillness()) return;
    const timer = setTimeout(() => setGame(next), POUR_EVERY_MS);
    return () => clearTimeout(timer);
  }, [game]);
  return (
    <div className="demonstration">
      <Board puzzle={SAMPLE} tubes={game.tubes} />
    </div>
  );
}
