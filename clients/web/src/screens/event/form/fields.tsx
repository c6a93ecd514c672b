// A new event's puzzles, its start, and who may enter.

import { nameVariation, VARIATIONS } from "../../../text/names";
import { t } from "../../../text/translate";
import { DifficultyChoice } from "../../../ui/DifficultyChoice";
import { OwnPuzzleField } from "../../../ui/OwnPuzzleField";
import { Select } from "../../../ui/Select";
import { Switch } from "../../../ui/Switch";
import { hasVariedStage, type Plan, soleGameOf, soon } from "./plan";

export interface FieldsProps {
  plan: Plan;
  edit: (change: Partial<Plan>) => void;
}

const MOST_ENTRANTS = [null, 4, 8, 16, 24, 32, 50, 64, 100, 200, 500];

export function PuzzleFields({ plan, edit }: FieldsProps) {
  const [game, varied] = [soleGameOf(plan), hasVariedStage(plan)];
  const variation = varied || plan.variation === "own" ? plan.variation : "classic";
  return (
    <div className="stack">
      <Select
        label={t("variation")}
        options={[...(varied ? VARIATIONS : ["classic" as const]), "own" as const]}
        naming={(key) => (key === "own" ? t("variation-own") : nameVariation(key).name)}
        value={variation}
        onChange={(variation) => edit({ variation })}
      />
      {variation === "own" ? (
        <OwnPuzzleField
          game={game ?? plan.game}
          about={t("own-puzzles-about")}
          rows={6}
          text={plan.puzzles}
          topFirst={plan.topFirst}
          onText={(puzzles) => edit({ puzzles })}
          onTopFirst={(topFirst) => edit({ topFirst })}
        />
      ) : (
        <>
          {varied && <p className="muted small">{nameVariation(variation).about}</p>}
          <DifficultyChoice
            game={game}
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
