// A choice of one among many, beside its label.

interface Props<T> {
  label: string;
  options: readonly T[];
  naming?: (option: T) => string;
  value: T;
  onChange: (value: T) => void;
}

export function Select<T>({ label, options, naming = String, value, onChange }: Props<T>) {
  return (
    <label className="field">
      {label}
      <select
        value={options.indexOf(value)}
        onChange={({ target }) => onChange(options[Number(target.value)] as T)}
      >
        {options.map((option, index) => (
          <option key={index} value={index}>
            {naming(option)}
          </option>
        ))}
      </select>
    </label>
  );
}
