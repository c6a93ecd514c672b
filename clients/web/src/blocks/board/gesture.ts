// What a finger or a mouse means, from its press to its release.

import type { Place } from "decant-client/blocks";
import { cellAt, heldAt, placeNear } from "./aim";
import type { Hand } from "./hand";
import type { Layout } from "./layout";
import type { Point } from "./scene";

/** A finger that moves less than this is still tapping. */
const SLOP_PX = 10;

export interface Gesture {
  /** It has moved too far to be a tap. */
  readonly moved: () => boolean;
  readonly move: (to: Point) => void;
  readonly release: (at: Point) => void;
}

/** A drag to the grid, or a tap that picks the piece up or puts it down. */
export function pressPiece(
  hand: Hand,
  layout: Layout,
  piece: number,
  from: Point,
  touch: boolean,
): Gesture | null {
  const again = hand.state.selected === piece;
  if (!hand.pickUp(piece)) return null;
  const heldFrom = (at: Point): Point => heldAt(hand.game, piece, layout, at, touch);
  return gestureOf(hand, from, {
    tap: () => (again ? hand.putDown() : hand.prompt("aim")),
    drag: (to) => hand.aimAt(placeNear(hand.game, piece, layout, heldFrom(to)), heldFrom(to)),
    miss: (at) => {
      hand.putDown();
      // Off the grid, the player has only thought better of it.
      if (cellAt(layout, heldFrom(at))) hand.refuse("cell_occupied");
    },
  });
}

/** A tap on a cell, or a slide that moves the preview about and places the piece as it ends. */
export function pressGrid(hand: Hand, layout: Layout, from: Point): Gesture | null {
  const cell = cellAt(layout, from);
  if (!cell) return null;
  const seen: Place | null = hand.aim;
  hand.aimOver(cell);
  return gestureOf(hand, from, {
    tap: () => hand.tap(cell, seen),
    drag: (to) => hand.aimOver(cellAt(layout, to)),
    miss: () => hand.prompt(hand.state.selected === null ? "pick" : "aim"),
  });
}

interface Meanings {
  tap: () => void;
  drag: (to: Point) => void;
  /** A drag has ended where the piece doesn't fit. */
  miss: (at: Point) => void;
}

function gestureOf(hand: Hand, from: Point, { tap, drag, miss }: Meanings): Gesture {
  const { selected } = hand.state;
  let [moved, latest] = [false, from];
  // A key or the end of the race may have emptied the hand meanwhile.
  const stale = (): boolean => hand.state.selected !== selected;
  const move = (to: Point): void => {
    latest = to;
    moved ||= Math.hypot(to.x - from.x, to.y - from.y) > SLOP_PX;
    if (moved && !stale()) drag(to);
  };
  const release = (at: Point): void => {
    if (stale()) return;
    // Aiming again at the same point would only delay the drop.
    if (at.x !== latest.x || at.y !== latest.y) move(at);
    if (!moved) tap();
    else if (hand.aim) hand.place(hand.aim);
    else miss(at);
  };
  return { moved: () => moved, move, release };
}
