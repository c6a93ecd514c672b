// Look, sound and keys.

import { PALETTE } from "../../board/palette";
import { Swatch } from "../../board/Swatch";
import { settings } from "../../device/settings";
import { useField } from "../../store";
import { Choice } from "../../ui/Choice";
import { Screen } from "../../ui/Screen";
import { Switch } from "../../ui/Switch";
import "./settings.css";

const THEMES = { system: { name: "Automatic" }, light: { name: "Light" }, dark: { name: "Dark" } };

const KEYS = [
  ["1 to 0, then Q to P", "Pick a tube"],
  ["Arrows, then Enter", "Move to a tube, and pick it"],
  ["Esc", "Put it down"],
  ["Z", "Undo"],
  ["X", "Restart"],
];

export default function Settings() {
  const theme = useField(settings, "theme");
  return (
    <Screen title="Settings">
      <section className="card">
        <Choice
          label="Theme"
          options={THEMES}
          value={theme}
          onChange={(theme) => settings.set({ theme })}
        />
        <Toggle name="sound" label="Sound" />
        {"vibrate" in navigator && <Toggle name="haptics" label="Vibration" />}
        <Toggle name="calm" label="Less motion" about="Always so if your device asks for it" />
      </section>
      <section className="card">
        <Toggle name="marks" label="Marks on colours" about="Each colour has a shape of its own" />
        <ul className="legend" aria-label="Colours">
          {PALETTE.map(({ name }, color) => (
            <li key={name}>
              <Swatch color={color} /> {name}
            </li>
          ))}
        </ul>
      </section>
      <section className="card">
        <Toggle name="shortcuts" label="Letter and number keys" />
        <dl className="keys">
          {KEYS.map(([keys, effect]) => (
            <div key={keys}>
              <dt>{keys}</dt>
              <dd className="muted">{effect}</dd>
            </div>
          ))}
        </dl>
      </section>
    </Screen>
  );
}

interface ToggleProps {
  name: Exclude<keyof typeof settings.state, "theme">;
  label: string;
  about?: string;
}

function Toggle({ name, ...words }: ToggleProps) {
  const on = useField(settings, name);
  return <Switch {...words} on={on} onChange={(on) => settings.set({ [name]: on })} />;
}
