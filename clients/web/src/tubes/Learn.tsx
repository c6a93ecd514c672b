// The lesson: one small puzzle, guided pour by pour, with no clock and no server.

import { act, type Action, type Illegal, isWon, newGame } from "decant-client/tubes";
import { useState } from "react";
import { go } from "../app/navigation";
import { QUICK_RACE } from "../app/route";
import { shows } from "../device/brand";
import { giveFeedback } from "../device/feedback";
import { saveItem } from "../device/storage";
import { t } from "../text/translate";
import { Screen } from "../ui/Screen";
import { PlayBoard } from "./board/PlayBoard";
import { SAMPLE, SOLUTION } from "./board/sample";
import "./learn.css";

/** There is one for each pour of the solution. */
function instruction(step: number): string {
  return t("lesson-step", { step });
}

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
      giveFeedback("win");
      saveItem("taught", "yes");
    }
    return null;
  }

  return (
    <Screen title={t("how-to-play")} className="learn">
      <div className="card" role="status">
        {won ? t("lesson-done") : instruction(step)}
        {won && shows("matchmaking") && (
          <button className="button primary" onClick={() => go(QUICK_RACE, { replace: true })}>
            {t("quick-race")}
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
