// A grid to play on. It knows nothing of the network, so a race, a challenge and the lesson can all
// use it.

import { type Game, type Illegal, movesLeft, type Place } from "decant-client/blocks";
import { useLayoutEffect, useMemo, useRef, useState } from "react";
import type { PlayBoardProps } from "../../games/kit";
import { PlayFrame } from "../../games/PlayFrame";
import { t } from "../../text/translate";
import { useField } from "../../ui/useField";
import { describeDeadEnd, describeHint } from "../describe";
import { Board, Numbers } from "./Board";
import { Controls, type Pick } from "./Controls";
import { Hand, type Table } from "./hand";

export function PlayBoard(props: PlayBoardProps<Game, { place: Place }, Illegal>) {
  const { game, moves, predicts = true, closed = false, hint, guide, freshStart, onAct } = props;
  const { puzzle, grid, placed } = game;
  const board = useRef<Table["draw"]>(null);
  const pick = useRef<Pick>(null);
  const [hand] = useState(() => new Hand({ game, predicts, closed, onAct, draw: () => undefined }));
  useLayoutEffect(() => {
    hand.sitAt({ game, predicts, closed, onAct, draw: (command) => board.current?.(command) });
  }, [hand, game, predicts, closed, onAct]);
  const selected = useField(hand, "selected");
  const note = useField(hand, "note");
  const deadEnd = useMemo(
    () => (predicts && !closed ? describeDeadEnd(game) : null),
    [predicts, closed, game],
  );

  const pointed = hint?.place ?? guide?.place;
  const untried = game.movesInAll === 0 && selected === null && !closed && !guide;
  return (
    <PlayFrame
      moves={moves}
      closed={closed}
      par={puzzle.par ?? 0}
      movesLeft={movesLeft(game)}
      freshStart={freshStart}
      advice={hint && !note ? describeHint(hint) : null}
      deadEnd={deadEnd}
      note={note ?? (untried ? t("blocks-prompt", { step: "start" }) : null)}
      onPick={(piece) => pick.current?.(piece)}
      onPutDown={() => hand.putDown()}
      onTakeBack={onAct}
    >
      <Board
        ref={board}
        puzzle={puzzle}
        grid={grid}
        placed={placed}
        last={game.line.at(-1)?.place}
        hint={pointed}
      >
        {(layout) => (
          <>
            <Numbers puzzle={puzzle} layout={layout} />
            <Controls
              ref={pick}
              hand={hand}
              game={game}
              layout={layout}
              selected={selected}
              hinted={pointed?.[0]}
            />
          </>
        )}
      </Board>
    </PlayFrame>
  );
}
