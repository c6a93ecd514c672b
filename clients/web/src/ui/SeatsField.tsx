// The size of a race.

import { t } from "../text/translate";

const [FEWEST, MOST] = [2, 50];

interface Props {
  value: number;
  /** Seats already taken, which can't be removed. */
  taken?: number;
  onChange: (players: number) => void;
}

export function SeatsField({ value, taken = 0, onChange }: Props) {
  const least = Math.max(FEWEST, taken);
  return (
    <label className="field">
      {t("racers")}
      <select value={value} onChange={(event) => onChange(Number(event.target.value))}>
        {Array.from({ length: MOST - least + 1 }, (_, index) => (
          <option key={least + index}>{least + index}</option>
        ))}
      </select>
    </label>
  );
}
