// The lesson: one small puzzle, guided pour by pour, with no clock and no server.

import { useState } from "react";
import { go } from "../../app/navigation";
import { QUICK_RACE } from "../../app/route";
import { PlayBoard } from "../../board/PlayBoard";
import { SAMPLE, SOLUTION } from "../../board/sample";
import { cue } from "../../device/cue";
import { remember } from "../../device/storage";
import { act, type Action, isWon, newGame } from "../../engine/game";
import type { Illegal } from "../../engine/judge";
import { Screen } from "../../ui/Screen";
import "./learn.css";

/** One for each pour of the solution. */
const STEPS = [
  "Tap the first tube to lift it, then the empty one to pour.",
  "A colour can go only into an empty tube, or onto itself. Pour pink onto pink.",
  "Now yellow onto yellow. A tube full of one colour is complete.",
  "Completing tubes one after another makes a combo, and scores more.",
  "One more pour, and every colour has a tube of its own.",
];

export default function Learn() {
  const [game, setGame] = useState(() => newGame(SAMPLE));
  const won = isWon(game);
  const guided = game.line.every(({ pour }, index) => pour.join() === SOLUTION[index]?.join());
  const step = guided ? game.line.length : -1;

  function take(action: Action): Illegal | null {
    const next = act(game, action);
    if (typeof next === "string") return next;
    setGame(next);
    if (isWon(next)) {
      cue("win");
      remember("taught", "yes");
    }
    return null;
  }

  return (
    <Screen title="How to play" className="learn">
      <div className="card" role="status">
        {won
          ? "Sorted! In a race everyone gets the same puzzle, and the first to sort it wins."
          : (STEPS[step] ?? "Your own way is fine. Undo and Restart are always there.")}
        {won && (
          <button className="button primary" onClick={() => go(QUICK_RACE, { replace: true })}>
            Quick race
          </button>
        )}
      </div>
      <PlayBoard
        game={game}
        moves={game.line.length}
        closed={won}
        hint={SOLUTION[step]}
        onAct={take}
      />
    </Screen>
  );
}
