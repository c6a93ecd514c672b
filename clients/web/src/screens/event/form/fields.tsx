// A new event's puzzles, its start, and who may enter.

import { nameVariation, VARIATIONS } from "../../../text/names";
import { t } from "../../../text/translate";
import { DifficultyChoice } from "../../../ui/DifficultyChoice";
import { Select } from "../../../ui/Select";
import { Switch } from "../../../ui/Switch";
import { type Plan, soon } from "./plan";

export interface FieldsProps {
  plan: Plan;
  edit: (change: Partial<Plan>) => void;
}

const EXAMPLE = "red blue red\nblue red blue\n-";
const MOST_ENTRANTS = [null, 4, 8, 16, 24, 32, 50, 64, 100, 200, 500];

export function PuzzleFields({ plan, edit }: FieldsProps) {
  const { variation } = plan;
  return (
    <div className="stack">
      <Select
        label={t("variation")}
        options={[...VARIATIONS, "own" as const]}
        naming={(key) => (key === "own" ? t("variation-own") : nameVariation(key).name)}
        value={variation}
        onChange={(variation) => edit({ variation })}
      />
      {variation === "own" ? (
        <>
          <label className="muted small">
            {t("own-puzzle-form")} {t("own-puzzles-about")}
            <textarea
              rows={6}
              spellCheck={false}
              placeholder={EXAMPLE}
              value={plan.puzzles}
              onChange={({ target }) => edit({ puzzles: target.value })}
            />
          </label>
          <Switch
            label={t("own-puzzle-top-first")}
            on={plan.topFirst}
            onChange={(topFirst) => edit({ topFirst })}
          />
        </>
      ) : (
        <>
          <p className="muted small">{nameVariation(variation).about}</p>
          <DifficultyChoice
            value={plan.difficulty}
            onChange={(difficulty) => edit({ difficulty })}
          />
        </>
      )}
    </div>
  );
}

export function StartFields({ plan, edit }: FieldsProps) {
  return (
    <div className="stack">
      <Switch
        label={t("set-start")}
        about={t("set-start-about")}
        on={plan.startsAt !== null}
        onChange={(on) => edit({ startsAt: on ? soon(Date.now()) : null })}
      />
      {plan.startsAt !== null && (
        <>
          <label className="labelled">
            {t("starts-at")}
            <input
              type="datetime-local"
              value={plan.startsAt}
              onChange={({ target }) => edit({ startsAt: target.value })}
            />
          </label>
          <Switch
            label={t("repeat-weekly")}
            about={t("repeat-weekly-about")}
            on={plan.weekly}
            onChange={(weekly) => edit({ weekly })}
          />
        </>
      )}
      <Switch
        label={t("late-entry")}
        about={t("late-entry-about")}
        on={plan.lateEntry}
        onChange={(lateEntry) => edit({ lateEntry })}
      />
      <Select
        label={t("most-entrants")}
        options={MOST_ENTRANTS}
        naming={(most) => (most === null ? t("most-entrants-any") : String(most))}
        value={plan.mostEntrants}
        onChange={(mostEntrants) => edit({ mostEntrants })}
      />
    </div>
  );
}
