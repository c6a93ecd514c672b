// The choice of language, with each named in itself.

import { notify } from "../../app/notices";
import { settings } from "../../device/settings";
import { changeLanguage, offeredLanguages } from "../../text/load";
import { t } from "../../text/translate";
import { useField } from "../../ui/useField";

export function LanguageChoice() {
  const [chosen, offered] = [useField(settings, "language"), offeredLanguages()];
  if (offered.length < 2) return null;
  function choose(tag: string): void {
    changeLanguage(tag || null).catch(() => notify(t("unreachable")));
  }
  return (
    <label className="field">
      {t("language")}
      <select value={chosen ?? ""} onChange={({ target }) => choose(target.value)}>
        <option value="">{t("language-automatic")}</option>
        {offered.map((tag) => (
          <option key={tag} value={tag} lang={tag}>
            {nameLanguage(tag)}
          </option>
        ))}
      </select>
    </label>
  );
}

function nameLanguage(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
  return name.charAt(0).toLocaleUpperCase(tag) + name.slice(1);
}
