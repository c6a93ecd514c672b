// The buttons that lie over a board's tubes, for fingers, keys and screen readers alike.

import type { Board, Color, TubesPuzzle } from "decant-client/protocol/server";
import { locksLeft, ruleOf } from "decant-client/tubes";
import { type KeyboardEvent, memo, type SyntheticEvent } from "react";
import { PICK_KEYS } from "../../games/PlayFrame";
import { usePresses } from "../../games/usePresses";
import { t } from "../../text/translate";
import { Icon } from "../../ui/Icon";
import { describeTube } from "../describe";
import { labelTop, type Layout, type Slot } from "./layout";
import { Swatch } from "./Swatch";

interface Props {
  puzzle: TubesPuzzle;
  tubes: Board;
  layout: Layout;
  selected: number | null;
  /** A tube to point at. */
  hint?: number;
  showKeys: boolean;
  onTap: (tube: number) => void;
}

export function TubeButtons({ puzzle, tubes, layout, selected, hint, showKeys, onTap }: Props) {
  // A tap counts as the finger lands.
  const [group, pressed] = usePresses();

  function steer(event: KeyboardEvent<HTMLElement>): void {
    pressed.clear();
    const next = neighbour(layout, tubeOf(event), event.key);
    const button = next === null ? null : event.currentTarget.children[next];
    if (!(button instanceof HTMLElement)) return;
    event.preventDefault();
    button.focus();
  }

  // The group listens for its buttons, so that a tap renders only those that it changes.
  return (
    <div
      ref={group}
      role="group"
      aria-label={t("your-board")}
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        pressed.add(tubeOf(event));
        onTap(tubeOf(event));
      }}
      onClick={(event) => {
        if (!pressed.delete(tubeOf(event))) onTap(tubeOf(event));
      }}
      onKeyDown={steer}
    >
      {layout.slots.map((slot, index) => (
        <TubeButton
          key={index}
          slot={slot}
          number={index + 1}
          label={describeTube(puzzle, tubes, index)}
          selected={selected === index}
          hinted={hint === index}
          locks={locksLeft(puzzle, tubes, index)}
          accepts={ruleOf(puzzle, index)?.accepts}
          shortcut={showKeys ? PICK_KEYS[index] : undefined}
        />
      ))}
    </div>
  );
}

function tubeOf({ currentTarget, target }: SyntheticEvent): number {
  return [...currentTarget.children].findIndex((button) => button.contains(target as Node));
}

interface ButtonProps {
  slot: Slot;
  number: number;
  label: string;
  selected: boolean;
  hinted: boolean;
  locks: number;
  accepts?: Color[] | null;
  shortcut?: string;
}

const TubeButton = memo(function TubeButton(props: ButtonProps) {
  const { slot, number, label, selected, hinted, locks, accepts, shortcut } = props;
  return (
    <button className="tube" style={slot.target} aria-label={label} aria-pressed={selected}>
      {hinted && <Icon name="down" className="tube-hint" />}
      {locks > 0 && (
        <span className="tube-lock">
          <Icon name="lock" />
          {locks}
        </span>
      )}
      <span className="tube-label" style={{ top: labelTop(slot) }} aria-hidden>
        <span className="tube-number" data-number={number} />
        {accepts?.map((color) => (
          <Swatch key={color} color={color} />
        ))}
        {shortcut && shortcut !== String(number) && !accepts && (
          <span className="shortcut" data-key={shortcut} />
        )}
      </span>
    </button>
  );
});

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
