// The tray: a button under each piece that is still to be played.

import { type Game, handOf } from "decant-client/blocks";
import type { Piece } from "decant-client/protocol/server";
import { type KeyboardEvent, memo } from "react";
import { settings } from "../../device/settings";
import { PICK_KEYS } from "../../games/PlayFrame";
import { t } from "../../text/translate";
import { Icon } from "../../ui/Icon";
import { useField } from "../../ui/useField";
import { describePiece, sentences } from "../describe";
import type { Box, Layout } from "./layout";

const STEPS: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
};

export function pieceOf(target: EventTarget | null): number | null {
  const button = target instanceof Element ? target.closest<HTMLElement>("[data-piece]") : null;
  return button ? Number(button.dataset.piece) : null;
}

interface Props {
  game: Game;
  layout: Layout;
  selected: number | null;
  hinted: number | undefined;
}

export function PieceButtons({ game, layout, selected, hinted }: Props) {
  const shortcuts = useField(settings, "shortcuts");
  const hand = handOf(game.puzzle, game);
  return (
    <div role="group" aria-label={t("blocks-pieces")} onKeyDown={steer}>
      {game.puzzle.pieces.map((piece, index) => {
        const slot = layout.slots[index];
        if (!slot || game.placed.includes(index)) return null;
        return (
          <PieceButton
            key={index}
            piece={piece}
            index={index}
            box={slot.target}
            waiting={!hand.includes(index)}
            selected={index === selected}
            hinted={index === hinted}
            shortcut={shortcuts ? PICK_KEYS[index] : undefined}
          />
        );
      })}
    </div>
  );
}

function steer(event: KeyboardEvent<HTMLElement>): void {
  const step = STEPS[event.key];
  if (!step) return;
  const buttons = [...event.currentTarget.querySelectorAll("button")];
  event.preventDefault();
  buttons.at((buttons.findIndex((one) => one === event.target) + step) % buttons.length)?.focus();
}

interface ButtonProps {
  piece: Piece;
  index: number;
  box: Box;
  waiting: boolean;
  selected: boolean;
  hinted: boolean;
  shortcut: string | undefined;
}

const PieceButton = memo(function PieceButton(props: ButtonProps) {
  const { piece, index, box, waiting, selected, hinted, shortcut } = props;
  return (
    <button
      className="piece"
      style={box}
      data-piece={index}
      aria-label={sentences(describePiece(piece, index), waiting && t("blocks-piece-waiting"))}
      data-hinted={hinted}
      aria-pressed={selected}
      aria-disabled={waiting}
    >
      <span data-number={index + 1} aria-hidden>
        {shortcut && shortcut !== String(index + 1) && (
          <span className="shortcut" data-key={shortcut} />
        )}
      </span>
      {waiting && <Icon name="lock" className="piece-lock" />}
    </button>
  );
});
