// A choice of one among a few, all in sight.

import { useId } from "react";
import type { Named } from "../text/names";

interface Props<T> {
  label: string;
  options: readonly T[];
  naming: (option: T) => Named;
  value: T | null;
  onChange: (value: T) => void;
  /** The options speak for themselves, so only a screen reader is given the label. */
  bare?: boolean;
}

export function Choice<T extends string | number>({
  label,
  options,
  naming,
  value,
  onChange,
  bare,
}: Props<T>) {
  const group = useId();
  return (
    <fieldset className="choice">
      <legend className={bare ? "unseen" : undefined}>{label}</legend>
      <div>
        {options.map((key) => (
          <label key={key}>
            <input
              type="radio"
              name={group}
              checked={key === value}
              onChange={() => onChange(key)}
            />
            {naming(key).name}
            {naming(key).about && <small>{naming(key).about}</small>}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
