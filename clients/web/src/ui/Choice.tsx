// A choice of one among a few, all in sight.

import { useId } from "react";

interface Props<T extends string> {
  label: string;
  options: Record<T, { name: string; about?: string }>;
  value: T | null;
  onChange: (value: T) => void;
  /** The options speak for themselves, so only a screen reader is given the label. */
  bare?: boolean;
}

export function Choice<T extends string>({ label, options, value, onChange, bare }: Props<T>) {
  const group = useId();
  return (
    <fieldset className="choice">
      <legend className={bare ? "unseen" : undefined}>{label}</legend>
      <div>
        {(Object.keys(options) as T[]).map((key) => (
          <label key={key}>
            <input
              type="radio"
              name={group}
              checked={key === value}
              onChange={() => onChange(key)}
            />
            {options[key].name}
            {options[key].about && <small>{options[key].about}</small>}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
