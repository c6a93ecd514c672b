// Painting columns of cells by tap, by drag, by keys and by screen reader.

import { type DOMAttributes, type KeyboardEvent, type PointerEvent, useRef, useState } from "react";
import { announce } from "../../ui/Announcer";

export interface Spot {
  x: number;
  y: number;
}

/** Paints one cell of a stroke. */
export type Stroke = (spot: Spot) => void;

interface Options {
  /** How many cells each column has. */
  heights: number[];
  /** `y` counts from the bottom. */
  upwards?: boolean;
  /** Begins a stroke at a cell, with the brush that a key names, if one was pressed. */
  begin: (spot: Spot, key?: string) => Stroke | null;
}

interface Painting {
  /** For the element that holds the cells. */
  surface: DOMAttributes<HTMLElement>;
  /** For each cell's button. Tab stops at one of them, and the arrows reach the rest. */
  cell: (x: number, y: number) => { "data-x": number; "data-y": number; tabIndex: number };
}

/** A click this soon after a finger has lifted is that finger's. */
const ECHO_MS = 500;

export function usePainting({ heights, upwards = false, begin }: Options): Painting {
  const [visited, setVisited] = useState<Spot>({ x: 0, y: upwards ? 1 : 0 });
  const drag = useRef<{ last: Spot; stroke: Stroke | null } | null>(null);
  const liftedAt = useRef(-Infinity);

  function within({ x, y }: Spot): Spot {
    const column = Math.max(0, Math.min(x, heights.length - 1));
    return { x: column, y: Math.max(0, Math.min(y, (heights[column] ?? 1) - 1)) };
  }

  function dab(cell: EventTarget, key?: string): boolean {
    const spot = spotOf(cell);
    const stroke = spot && begin(spot, key);
    if (!stroke) return false;
    stroke(spot);
    // Not every screen reader says when the focused button's name changes.
    requestAnimationFrame(() => announce(cellOf(cell)?.getAttribute("aria-label") ?? ""));
    return true;
  }

  function move(event: PointerEvent<HTMLElement>): void {
    const under = document.elementFromPoint(event.clientX, event.clientY);
    const spot = event.currentTarget.contains(under) ? spotOf(under) : null;
    const held = drag.current;
    if (event.buttons === 0) drag.current = null;
    if (!spot || !held || event.buttons === 0) return;
    const { last } = held;
    // A finger that sets off up or down is scrolling.
    if (!held.stroke && spot.x === last.x && (spot.y === last.y || event.pointerType === "touch")) {
      return;
    }
    if (!held.stroke) {
      held.stroke = begin(last);
      held.stroke?.(last);
    }
    for (const step of between(last, spot)) held.stroke?.(step);
    held.last = spot;
  }

  function press(event: KeyboardEvent<HTMLElement>): void {
    const spot = spotOf(event.target);
    if (!spot || event.ctrlKey || event.metaKey || event.altKey) return;
    const up = upwards ? 1 : -1;
    const steps: Partial<Record<string, Partial<Spot>>> = {
      ArrowLeft: { x: spot.x - 1 },
      ArrowRight: { x: spot.x + 1 },
      ArrowUp: { y: spot.y + up },
      ArrowDown: { y: spot.y - up },
      Home: { x: 0 },
      End: { x: Infinity },
    };
    const step = steps[event.key];
    if (step) {
      const { x, y } = within({ ...spot, ...step });
      event.currentTarget.querySelector<HTMLElement>(`[data-x="${x}"][data-y="${y}"]`)?.focus();
    }
    if (step ?? dab(event.target, event.key.toLowerCase())) event.preventDefault();
  }

  const stop = within(visited);
  return {
    cell: (x, y) => ({ "data-x": x, "data-y": y, tabIndex: x === stop.x && y === stop.y ? 0 : -1 }),
    surface: {
      onPointerDown: ({ target, button }) => {
        const last = button === 0 ? spotOf(target) : null;
        drag.current = last && { last, stroke: null };
      },
      onPointerMove: move,
      onPointerCancel: () => (drag.current = null),
      // Not the click, which is dropped when quick taps on neighbours count as a double one.
      onPointerUp: ({ target, timeStamp }) => {
        if (drag.current && !drag.current.stroke) dab(target);
        [drag.current, liftedAt.current] = [null, timeStamp];
      },
      onClick: ({ target, detail, timeStamp }) => {
        if (detail === 0 || timeStamp - liftedAt.current > ECHO_MS) dab(target);
      },
      onKeyDown: press,
      onFocus: ({ target }) => setVisited(spotOf(target) ?? visited),
    },
  };
}

function cellOf(target: EventTarget | null): HTMLElement | null {
  return target instanceof Element ? target.closest<HTMLElement>("[data-x]") : null;
}

function spotOf(target: EventTarget | null): Spot | null {
  const cell = cellOf(target);
  return cell && { x: Number(cell.dataset.x), y: Number(cell.dataset.y) };
}

/** The cells after `from`, up to `to`, which a quick drag would otherwise skip. */
function between(from: Spot, to: Spot): Spot[] {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const length = Math.max(Math.abs(across), Math.abs(down));
  return Array.from({ length }, (_, index) => ({
    x: from.x + Math.round((across * (index + 1)) / length),
    y: from.y + Math.round((down * (index + 1)) / length),
  }));
}
