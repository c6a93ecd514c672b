// Language, look, sound and keys.

import { settings } from "../../device/settings";
import { t } from "../../text/translate";
import { PALETTE } from "../../tubes/board/palette";
import { Swatch } from "../../tubes/board/Swatch";
import { colorName } from "../../tubes/describe";
import { LegalLinks } from "../../ui/Brand";
import { Choice } from "../../ui/Choice";
import { Screen } from "../../ui/Screen";
import { Switch } from "../../ui/Switch";
import { useField } from "../../ui/useField";
import { LanguageChoice } from "./LanguageChoice";
import "./settings.css";

const THEMES = ["system", "light", "dark"] as const;
const KEYS = ["pick", "move", "drop", "undo", "restart"];

export default function Settings() {
  const theme = useField(settings, "theme");
  return (
    <Screen title={t("settings")}>
      <section className="card">
        <LanguageChoice />
        <Choice
          label={t("theme")}
          naming={(theme) => ({ name: t("theme-name", { theme }) })}
          options={THEMES}
          value={theme}
          onChange={(theme) => settings.set({ theme })}
        />
        <Toggle name="sound" label={t("sound")} />
        {"vibrate" in navigator && <Toggle name="haptics" label={t("vibration")} />}
        <Toggle name="calm" label={t("less-motion")} about={t("less-motion-about")} />
      </section>
      <section className="card">
        <Toggle name="marks" label={t("marks")} about={t("marks-about")} />
        <ul className="legend" aria-label={t("colors")}>
          {PALETTE.map(({ name }, color) => (
            <li key={name}>
              <Swatch color={color} /> {colorName(color)}
            </li>
          ))}
        </ul>
      </section>
      <section className="card">
        <Toggle name="shortcuts" label={t("shortcuts")} />
        <dl className="keys">
          {KEYS.map((action) => (
            <div key={action}>
              <dt>{t("shortcut-keys", { action })}</dt>
              <dd className="muted">{t("shortcut-effect", { action })}</dd>
            </div>
          ))}
        </dl>
      </section>
      <LegalLinks />
    </Screen>
  );
}

interface ToggleProps {
  name: Exclude<keyof typeof settings.state, "theme" | "game" | "language">;
  label: string;
  about?: string;
}

function Toggle({ name, ...words }: ToggleProps) {
  const on = useField(settings, name);
  return <Switch {...words} on={on} onChange={(on) => settings.set({ [name]: on })} />;
}
