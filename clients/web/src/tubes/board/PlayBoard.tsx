// A board to play on: two-tap pours, by touch or keys, with their feedback. It knows nothing of the
// network, so a race, a challenge and the lesson can all use it.

import type { Pour } from "decant-client/protocol/server";
import { type Game, type Illegal, judge, judgeSource, poursLeft, shift } from "decant-client/tubes";
import { useMemo, useRef, useState } from "react";
import { giveFeedback } from "../../device/feedback";
import { settings } from "../../device/settings";
import type { PlayBoardProps } from "../../games/kit";
import { PlayFrame } from "../../games/PlayFrame";
import { describeHint } from "../../text/hints";
import { announce } from "../../ui/Announcer";
import { useField } from "../../ui/useField";
import { describeDeadEnd, describeIllegal, describePour } from "../describe";
import { Board, type Show } from "./Board";
import { TubeButtons } from "./TubeButtons";

export function PlayBoard(props: PlayBoardProps<Game, { pour: Pour }, Illegal>) {
  const { game, moves, predicts = true, closed = false, hint, guide, freshStart, onAct } = props;
  const { puzzle, tubes } = game;
  const [lifted, setLifted] = useState<number | null>(null);
  const [refused, setRefused] = useState<{ tube: number; why: Illegal } | null>(null);
  const shortcuts = useField(settings, "shortcuts");
  const selected = closed ? null : lifted;
  const deadEnd = useMemo(
    () => (predicts && !closed ? describeDeadEnd(game) : null),
    [predicts, closed, game],
  );
  // On a slow phone, a tap that waited for the render would often miss the board's next frame.
  const show = useRef<Show>(null);

  function refuse(tube: number, why: Illegal): void {
    setRefused({ tube, why });
    giveFeedback("refuse");
    announce(describeIllegal(puzzle, why));
  }

  function putDown(): void {
    setRefused(null);
    setLifted(null);
  }

  function tap(tube: number): void {
    if (closed || !tubes[tube]) return;
    putDown();
    if (selected === null) {
      const why = predicts ? judgeSource(puzzle, tubes, tube) : null;
      if (why) {
        refuse(tube, why);
      } else {
        show.current?.(tubes, tube);
        setLifted(tube);
        giveFeedback("lift");
      }
    } else if (selected !== tube) {
      pour([selected, tube]);
    }
  }

  function pour(pour: Pour): void {
    const verdict = predicts ? judge(puzzle, tubes, pour) : null;
    const transfer = typeof verdict === "string" ? null : verdict;
    // Putting the tube down renders the board, which mends this if the pour isn't taken.
    if (transfer) show.current?.(shift(tubes, ...pour, transfer.units), null);
    const why = onAct({ pour });
    if (why) {
      refuse(pour[1], why);
      return;
    }
    giveFeedback(transfer?.completes ? "complete" : "pour");
    if (transfer) announce(describePour(transfer));
  }

  const pointed = hint?.pour ?? guide?.pour;
  return (
    <PlayFrame
      moves={moves}
      closed={closed}
      par={puzzle.par ?? 0}
      movesLeft={poursLeft(game)}
      freshStart={freshStart}
      advice={hint ? describeHint(hint) : null}
      deadEnd={deadEnd}
      note={refused && describeIllegal(puzzle, refused.why)}
      onPick={tap}
      onPutDown={putDown}
      onTakeBack={onAct}
    >
      <Board ref={show} puzzle={puzzle} tubes={tubes} selected={selected} shake={refused}>
        {(layout) => (
          <TubeButtons
            puzzle={puzzle}
            tubes={tubes}
            layout={layout}
            selected={selected}
            hint={pointed?.[selected === pointed[0] ? 1 : 0]}
            showKeys={shortcuts}
            onTap={tap}
          />
        )}
      </Board>
    </PlayFrame>
  );
}
