// What stands around any game's board: a line of advice, undo and restart, and the keys.

import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { giveFeedback } from "../device/feedback";
import { settings } from "../device/settings";
import { t } from "../text/translate";
import { announce } from "../ui/Announcer";
import { Confirm } from "../ui/Confirm";
import { Icon } from "../ui/Icon";
import { Rise } from "../ui/Rise";
import { useField } from "../ui/useField";
import "./play.css";

/** The key for each thing that can be picked, in order: the top two rows of a keyboard. */
export const PICK_KEYS = "1234567890qwertyuiop";

interface Props {
  moves: number;
  closed: boolean;
  par: number;
  /** What a move limit still allows, or Infinity. */
  movesLeft: number;
  /** How to get all of those back, if there is a way. */
  freshStart: string | undefined;
  /** The first of these three that there is, is shown. */
  advice: string | null;
  deadEnd: string | null;
  note: string | null;
  onPick: (index: number) => void;
  onPutDown: () => void;
  /** Gives a reason if it is refused. */
  onTakeBack: (action: "undo" | "restart") => string | null;
  children: ReactNode;
}

export function PlayFrame(props: Props) {
  const { moves, closed, par, movesLeft, freshStart, advice, deadEnd, note, children } = props;
  const { onPick, onPutDown, onTakeBack } = props;
  const shortcuts = useField(settings, "shortcuts");
  const [restarting, setRestarting] = useState(false);
  // Not `disabled`, which would drop the keyboard's focus after the last undo.
  const idle = closed || moves === 0;

  function restart(): void {
    const fatal = movesLeft < par && moves + movesLeft >= par;
    if (fatal && !idle) setRestarting(true);
    else takeBack("restart");
  }

  function takeBack(action: "undo" | "restart"): void {
    onPutDown();
    if (idle || onTakeBack(action)) return;
    giveFeedback("undo");
    announce(action === "undo" ? t("undone") : t("restarted"));
  }

  const press = useEffectEvent((event: KeyboardEvent) => {
    if (event.key === "Escape") onPutDown();
    if (!shortcuts || event.repeat || event.altKey) return;
    if (event.target instanceof Element && event.target.closest("input, textarea, dialog")) return;
    const key = event.key.toLowerCase();
    if (key === "z") takeBack("undo");
    else if (event.ctrlKey || event.metaKey) return;
    else if (key === "x") restart();
    else if (key.length === 1 && PICK_KEYS.includes(key)) onPick(PICK_KEYS.indexOf(key));
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => press(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);

  return (
    <div className="play">
      {children}
      <div className="play-message">
        {advice ? (
          <Rise className="advice" role="alert">
            {advice}
          </Rise>
        ) : deadEnd ? (
          <Rise className="stuck" role="alert">
            {deadEnd}
          </Rise>
        ) : (
          note && <span className="muted note">{note}</span>
        )}
      </div>
      <div className="play-controls">
        <button className="button" aria-disabled={idle} onClick={() => takeBack("undo")}>
          <Icon name="undo" /> {t("undo")}
          {shortcuts && <span className="shortcut" data-key="z" aria-hidden />}
        </button>
        <button className="button" aria-disabled={idle} onClick={restart}>
          <Icon name="restart" /> {t("restart")}
          {shortcuts && <span className="shortcut" data-key="x" aria-hidden />}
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
          {t("restart-warning", { par, left: movesLeft })} {freshStart}
        </Confirm>
      )}
    </div>
  );
}
