// The brushes, of which one is in hand.

import { type ReactNode, useId } from "react";
import { PICK_KEYS } from "../../games/PlayFrame";

export interface Brush<T> {
  value: T;
  name: string;
  picture: ReactNode;
  /** The keys that paint the focused cell with it. The first is shown, if it is one character. */
  keys: string[];
  /** A figure to show under it, and whether that is amiss. */
  tally?: { text: string; amiss: boolean };
}

export const ERASER_KEYS = ["delete", "backspace"];

/** The colours take the keys that the tubes have in a race. */
export function keysOfColor(color: number): string[] {
  return [PICK_KEYS.charAt(color)];
}

/** The brush that a key names, or with no key, the one in hand. */
export function brushFor<T>(brushes: Brush<T>[], held: T, key?: string): Brush<T> | undefined {
  return brushes.find(({ value, keys }) => (key ? keys.includes(key) : value === held));
}

interface Props<T> {
  label: string;
  brushes: Brush<T>[];
  value: T;
  onChange: (value: T) => void;
}

export function Palette<T>({ label, brushes, value, onChange }: Props<T>) {
  const group = useId();
  return (
    <div className="palette" role="radiogroup" aria-label={label}>
      {brushes.map(({ name, picture, keys: [key], tally, ...brush }) => (
        <label key={String(brush.value)} title={name}>
          <input
            type="radio"
            name={group}
            aria-label={name}
            checked={brush.value === value}
            onChange={() => onChange(brush.value)}
          />
          {picture}
          {tally ? (
            <span className="tally" data-amiss={tally.amiss} dir="ltr" aria-hidden>
              {tally.text}
            </span>
          ) : (
            key?.length === 1 && <span className="shortcut" data-key={key} aria-hidden />
          )}
        </label>
      ))}
    </div>
  );
}
