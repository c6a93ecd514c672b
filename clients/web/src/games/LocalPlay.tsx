// A puzzle of either game, played with no room. It fills its parent.

import type { Puzzle } from "decant-client/protocol/server";
import { t } from "../text/translate";
import type { LineMove } from "./kit";
import { localKits } from "./local-kits";
import { useKit } from "./shelf";
import { useLocalGame } from "./useLocalGame";

interface Props {
  /** With nothing hidden. It is read once, so give another puzzle another `key`. */
  puzzle: Puzzle;
  onWin: (moves: LineMove[]) => void;
}

export function LocalPlay({ puzzle, onWin }: Props) {
  const kit = useKit(localKits, puzzle.game);
  const { game, won, act, reset } = useLocalGame(kit, puzzle, onWin);
  const out = kit.isOutOfMoves(game);
  return (
    <div className="local-play">
      <div>
        <kit.Objective game={game} />
        {out && (
          <p role="alert">
            {t("out-of-moves")}{" "}
            <button className="link" onClick={reset}>
              {t("try-again")}
            </button>
          </p>
        )}
      </div>
      <kit.PlayBoard game={game} moves={kit.plugin.moves(game)} closed={won || out} onAct={act} />
    </div>
  );
}
