// The buttons that lie over a board's tubes, for fingers, keys and screen readers alike.

import { type KeyboardEvent, useRef } from "react";
import { locksLeft, ruleOf } from "../engine/judge";
import type { Board, Puzzle } from "../protocol/server";
import { Icon } from "../ui/Icon";
import { describeTube } from "../words/describe";
import type { Layout } from "./layout";
import { Swatch } from "./Swatch";

/** The key for each tube, in order: the top two rows of a keyboard. */
export const TUBE_KEYS = "1234567890qwertyuiop";

interface Props {
  puzzle: Puzzle;
  tubes: Board;
  layout: Layout;
  selected: number | null;
  /** A tube to point at. */
  hint?: number;
  showKeys: boolean;
  onTap: (tube: number) => void;
}

export function TubeButtons({ puzzle, tubes, layout, selected, hint, showKeys, onTap }: Props) {
  // A tap counts as the finger lands. The click that follows must not count again, but a click
  // with no press before it comes from a key or a screen reader.
  const pressed = useRef(new Set<number>());

  function steer(event: KeyboardEvent<HTMLElement>, index: number): void {
    pressed.current.clear();
    const next = neighbour(layout, index, event.key);
    const button = next === null ? null : event.currentTarget.parentElement?.children[next];
    if (!(button instanceof HTMLElement)) return;
    event.preventDefault();
    button.focus();
  }

  return (
    <div role="group" aria-label="Your board">
      {layout.slots.map(({ target }, index) => {
        const locks = locksLeft(puzzle, tubes, index);
        const accepts = ruleOf(puzzle, index)?.accepts;
        return (
          <button
            key={index}
            className="tube"
            style={target}
            aria-label={describeTube(puzzle, tubes, index)}
            aria-pressed={selected === index}
            onPointerDown={(event) => {
              if (event.button !== 0) return;
              pressed.current.add(index);
              onTap(index);
            }}
            onClick={() => {
              if (!pressed.current.delete(index)) onTap(index);
            }}
            onKeyDown={(event) => steer(event, index)}
          >
            {hint === index && <Icon name="down" className="tube-hint" />}
            {locks > 0 && (
              <span className="tube-lock">
                <Icon name="lock" />
                {locks}
              </span>
            )}
            <span className="tube-label" aria-hidden>
              {accepts?.map((color) => (
                <Swatch key={color} color={color} />
              ))}
              {showKeys && !accepts && <span className="tube-key" data-key={TUBE_KEYS[index]} />}
            </span>
          </button>
        );
      })}
    </div>
  );
}

function neighbour({ slots }: Layout, index: number, key: string): number | null {
  if (key === "ArrowRight") return (index + 1) % slots.length;
  if (key === "ArrowLeft") return (index + slots.length - 1) % slots.length;
  if (key === "Home") return 0;
  if (key === "End") return slots.length - 1;
  const here = slots[index];
  if (!here || (key !== "ArrowDown" && key !== "ArrowUp")) return null;
  const row = here.row + (key === "ArrowDown" ? 1 : -1);
  const distances = slots.map((slot) => (slot.row === row ? Math.abs(slot.x - here.x) : Infinity));
  const least = Math.min(...distances);
  return least === Infinity ? null : distances.indexOf(least);
}
