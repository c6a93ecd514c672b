// A still picture of a puzzle of either game.

import type { Puzzle } from "decant-client/protocol/server";
import { Thumbnail } from "../../blocks/pictures";
import { Board } from "../../tubes/board/Board";
import "./library.css";

export function Picture({ puzzle }: { puzzle: Puzzle }) {
  return (
    <div className="puzzle-picture" dir="ltr">
      {puzzle.game === "blocks" ? (
        <Thumbnail puzzle={puzzle} />
      ) : (
        <Board puzzle={puzzle} tubes={puzzle.tubes} small />
      )}
    </div>
  );
}
