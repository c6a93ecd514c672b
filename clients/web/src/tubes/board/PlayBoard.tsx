// A board to play on: two-tap pours, undo and restart, by touch or keys, with their feedback.
// It knows nothing of the network, so a race, a challenge and the lesson can all use it.

import type { Pour } from "decant-client/protocol/server";
import {
  type Action,
  type Game,
  type Illegal,
  isShortOfPours,
  judge,
  judgeSource,
  poursLeft,
  shift,
} from "decant-client/tubes";
import { useEffect, useEffectEvent, useMemo, useRef, useState } from "react";
import { giveFeedback } from "../../device/feedback";
import { settings } from "../../device/settings";
import { t } from "../../text/translate";
import { announce } from "../../ui/Announcer";
import { Confirm } from "../../ui/Confirm";
import { Icon } from "../../ui/Icon";
import { Rise } from "../../ui/Rise";
import { useField } from "../../ui/useField";
import { describeDeadEnd, describeIllegal, describePour } from "../describe";
import { Board, type Show } from "./Board";
import { TUBE_KEYS, TubeButtons } from "./TubeButtons";

interface Props {
  game: Game;
  moves: number;
  /** False where the rules are unknown, so that every tap is left to the server to judge. */
  predicts?: boolean;
  /** The game is over for this player. */
  closed?: boolean;
  /** A pour to point at. */
  hint?: Pour;
  /** Words to go with it. */
  advice?: string;
  /** How to get all the pours of a move limit back, if there is a way. */
  freshStart?: string;
  /** Takes an action, or says why not. */
  onAct: (action: Action) => Illegal | null;
}

export function PlayBoard(props: Props) {
  const { game, moves, predicts = true, closed = false, hint, advice, freshStart, onAct } = props;
  const { puzzle, tubes } = game;
  const [lifted, setLifted] = useState<number | null>(null);
  const [refused, setRefused] = useState<{ tube: number; why: Illegal } | null>(null);
  const shortcuts = useField(settings, "shortcuts");
  const selected = closed ? null : lifted;
  const [restarting, setRestarting] = useState(false);
  const stuck = useMemo(
    () => predicts && !closed && describeDeadEnd(game),
    [predicts, closed, game],
  );
  // On a slow phone, a tap that waited for the render would often miss the board's next frame.
  const show = useRef<Show>(null);

  function refuse(tube: number, why: Illegal): void {
    setRefused({ tube, why });
    giveFeedback("refuse");
    announce(describeIllegal(why));
  }

  function tap(tube: number): void {
    if (closed) return;
    setRefused(null);
    setLifted(null);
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

  function restart(): void {
    const fatal = moves > 0 && isShortOfPours(game, 0) && !isShortOfPours(game, moves);
    if (fatal && !closed) setRestarting(true);
    else takeBack("restart");
  }

  function takeBack(action: "undo" | "restart"): void {
    setLifted(null);
    setRefused(null);
    if (closed || moves === 0 || onAct(action)) return;
    giveFeedback("undo");
    announce(action === "undo" ? t("undone") : t("restarted"));
  }

  const press = useEffectEvent((event: KeyboardEvent) => {
    if (event.key === "Escape") setLifted(null);
    if (!shortcuts || event.repeat || event.altKey) return;
    if (event.target instanceof Element && event.target.closest("input, textarea, dialog")) return;
    const key = event.key.toLowerCase();
    const tube = key.length === 1 ? TUBE_KEYS.indexOf(key) : -1;
    if (key === "z") takeBack("undo");
    else if (event.ctrlKey || event.metaKey) return;
    else if (key === "x") restart();
    else if (tubes[tube]) tap(tube);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => press(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);

  // Not `disabled`, which would drop the keyboard's focus after the last undo.
  const idle = closed || moves === 0;
  return (
    <div className="play">
      <Board ref={show} puzzle={puzzle} tubes={tubes} selected={selected} shake={refused}>
        {(layout) => (
          <TubeButtons
            puzzle={puzzle}
            tubes={tubes}
            layout={layout}
            selected={selected}
            hint={hint?.[selected === hint[0] ? 1 : 0]}
            showKeys={shortcuts}
            onTap={tap}
          />
        )}
      </Board>
      <div className="play-message">
        {advice ? (
          <Rise className="advice" role="alert">
            {advice}
          </Rise>
        ) : stuck ? (
          <Rise className="stuck" role="alert">
            {stuck}
          </Rise>
        ) : (
          refused && <span className="muted">{describeIllegal(refused.why)}</span>
        )}
      </div>
      <div className="play-controls">
        <button className="button" aria-disabled={idle} onClick={() => takeBack("undo")}>
          <Icon name="undo" /> {t("undo")}
          {shortcuts && <span className="tube-key" data-key="z" aria-hidden />}
        </button>
        <button className="button" aria-disabled={idle} onClick={restart}>
          <Icon name="restart" /> {t("restart")}
          {shortcuts && <span className="tube-key" data-key="x" aria-hidden />}
        </button>
      </div>
      {restarting && (
        <Confirm
          title={t("restart-title")}
          no={t("keep-playing")}
          yes={t("restart-anyway")}
          onNo={() => setRestarting(false)}
          onYes={() => takeBack("restart")}
        >
          {t("restart-warning", { par: puzzle.par ?? 0, left: poursLeft(game) })} {freshStart}
        </Confirm>
      )}
    </div>
  );
}
