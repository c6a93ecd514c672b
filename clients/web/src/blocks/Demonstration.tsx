// A small grid that clears itself once and is dealt again: the rules, shown in five seconds.

import { resumeGame } from "decant-client/blocks";
import { useEffect, useMemo, useState } from "react";
import { prefersStillness } from "../device/settings";
import { Board } from "./board/Board";
import { SAMPLE, SOLUTION } from "./sample";

const MOVE_EVERY_MS = 1100;

export function Demonstration() {
  const [step, setStep] = useState(0);
  const over = step > SOLUTION.length;
  useEffect(() => {
    if (over || prefersStillness()) return;
    const timer = setTimeout(() => setStep(step + 1), MOVE_EVERY_MS);
    return () => clearTimeout(timer);
  }, [step, over]);
  const moves = over ? 0 : step;
  const game = useMemo(() => resumeGame(SAMPLE, SOLUTION.slice(0, moves), moves), [moves]);
  return (
    <div className="demonstration">
      <Board puzzle={SAMPLE} grid={game.grid} placed={game.placed} />
    </div>
  );
}
