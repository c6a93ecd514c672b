// The buttons that lie over the pieces and the cells, for fingers, keys and screen readers alike.

import type { Game } from "decant-client/blocks";
import { type MouseEvent, type PointerEvent, type Ref, useImperativeHandle, useRef } from "react";
import { usePresses } from "../../games/usePresses";
import { cellAt } from "./aim";
import { CellButtons, cellOf } from "./CellButtons";
import { type Gesture, pressGrid, pressPiece } from "./gesture";
import type { Hand } from "./hand";
import type { Layout } from "./layout";
import { PieceButtons, pieceOf } from "./PieceButtons";
import type { Point } from "./scene";

/** Picks a piece up by a key, and goes to the grid. */
export type Pick = (piece: number) => void;

interface Props {
  ref: Ref<Pick>;
  hand: Hand;
  game: Game;
  layout: Layout;
  selected: number | null;
  /** A piece to point at. */
  hinted: number | undefined;
}

interface Press {
  pointer: number;
  /** Measured once, since a drag must not wait for a layout. */
  origin: DOMRect;
  gesture: Gesture;
}

export function Controls({ ref, hand, game, layout, selected, hinted }: Props) {
  const [group, pressed] = usePresses();
  const press = useRef<Press>(null);
  const focus = (selector: string): void =>
    group.current?.querySelector<HTMLElement>(selector)?.focus();

  function pick(piece: number): void {
    if (hand.state.selected === piece) {
      hand.putDown();
    } else if (hand.pickUp(piece)) {
      // Arriving at a cell aims at it.
      const cell = cellOf(document.activeElement);
      if (cell) aim(cell);
      else focus("[data-cell][tabindex='0']");
    }
  }
  useImperativeHandle(ref, () => pick);

  function aim(cell: Parameters<Hand["aimOver"]>[0]): void {
    hand.aimOver(cell);
    hand.tellAim();
  }

  function begin(event: PointerEvent<HTMLElement>): void {
    // A second finger may tap the grid before the first has left its piece, but not in mid-drag.
    if (event.button !== 0 || press.current?.gesture.moved()) return;
    const origin = event.currentTarget.getBoundingClientRect();
    const [at, piece] = [pointOf(event, origin), pieceOf(event.target)];
    const gesture =
      piece === null
        ? pressGrid(hand, layout, at)
        : pressPiece(hand, layout, piece, at, event.pointerType === "touch");
    pressed.add("any");
    press.current = gesture && { pointer: event.pointerId, origin, gesture };
    if (gesture) event.currentTarget.setPointerCapture(event.pointerId);
  }

  function move(event: PointerEvent<HTMLElement>): void {
    const { pointer, origin, gesture } = press.current ?? {};
    if (origin && pointer === event.pointerId) {
      gesture?.move(pointOf(event, origin));
    } else if (!gesture && event.pointerType === "mouse" && hand.state.selected !== null) {
      hand.aimOver(cellAt(layout, pointOf(event, event.currentTarget.getBoundingClientRect())));
    }
  }

  function end(event: PointerEvent<HTMLElement>): void {
    const ended = press.current;
    if (ended?.pointer !== event.pointerId) return;
    press.current = null;
    if (event.type === "pointerup") ended.gesture.release(pointOf(event, ended.origin));
    else hand.putDown();
  }

  function click({ target }: MouseEvent): void {
    if (pressed.delete("any")) return;
    const [piece, cell] = [pieceOf(target), cellOf(target)];
    if (piece !== null) pick(piece);
    if (!cell) return;
    const before = hand.game;
    hand.tap(cell, hand.aim);
    const next = game.puzzle.pieces.findIndex((_, piece) => !hand.game.placed.includes(piece));
    if (hand.game !== before) focus(`[data-piece='${next}']`);
  }

  return (
    <div
      ref={group}
      className="grid-controls"
      onPointerDown={begin}
      onPointerMove={move}
      onPointerUp={end}
      onPointerCancel={end}
      onClick={click}
      onPointerLeave={({ pointerType }) => {
        if (pointerType === "mouse" && !press.current) hand.aimOver(null);
      }}
      onKeyDown={(event) => {
        pressed.clear();
        // The focus goes from piece to cell and back, so a key held down would play on by itself.
        if (event.repeat && event.key === "Enter") event.preventDefault();
      }}
      onFocus={({ target }) => {
        const cell = cellOf(target);
        if (cell && !press.current) aim(cell);
      }}
    >
      <PieceButtons game={game} layout={layout} selected={selected} hinted={hinted} />
      <CellButtons puzzle={game.puzzle} grid={game.grid} box={layout.grid} />
    </div>
  );
}

function pointOf({ clientX, clientY }: PointerEvent, origin: DOMRect): Point {
  return { x: clientX - origin.left, y: clientY - origin.top };
}
