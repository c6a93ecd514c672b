// The rules of a whole puzzle of tubes.

import type { Goal, PourRule, Rules, TubesPuzzle } from "decant-client/protocol/server";
import { useId } from "react";
import { t } from "../../../text/translate";
import { colorName } from "../../../tubes/describe";
import { Select } from "../../../ui/Select";
import { Switch } from "../../../ui/Switch";
import type { Edit } from "../draft";
import { ColorRuleField, COLORS, LimitFields, NumberField, OptionalField } from "../fields";
import { range, withRules } from "../values";
import { colorsOf } from "./edits";

const GOALS = ["sort", "complete", "pattern"] as const;
const POURS: PourRule[] = ["run", "unit", "whole_run"];

/** Match rules that need no knowledge of CEL. `own` is where writing one begins. */
const MATCHES = {
  same: undefined,
  later: "item.color <= top.color",
  next: "item.color == top.color || item.color + 1 == top.color",
  any: "true",
  own: "item.color == top.color",
};
type Match = keyof typeof MATCHES;

export function TubesRules({ puzzle, edit }: { puzzle: TubesPuzzle; edit: Edit<TubesPuzzle> }) {
  const rules = puzzle.rules ?? {};
  const { goal = "sort" } = rules;
  const change = (fields: Rules, gesture?: string): void =>
    edit((now) => withRules(now, fields), gesture);
  const firstGoals: Record<(typeof GOALS)[number], Goal | undefined> = {
    sort: undefined,
    complete: { complete: colorsOf(puzzle.tubes)[0] ?? 0 },
    pattern: { pattern: [] },
  };
  return (
    <>
      <Select<(typeof GOALS)[number]>
        label={t("editor-goal")}
        options={GOALS}
        naming={(goal) => t("editor-tubes-goal", { goal })}
        value={goal === "sort" ? goal : "complete" in goal ? "complete" : "pattern"}
        onChange={(kind) => change({ goal: firstGoals[kind] })}
      />
      {goal !== "sort" && "complete" in goal && (
        <NumberField
          label={t("editor-goal-color")}
          options={COLORS}
          naming={colorName}
          value={goal.complete}
          onChange={(complete) => change({ goal: { complete } })}
        />
      )}
      <Select
        label={t("editor-pour")}
        options={POURS}
        naming={(pour) => t("editor-pour-name", { pour })}
        value={rules.pour ?? "run"}
        onChange={(pour) => change({ pour: pour === "run" ? undefined : pour })}
      />
      <MatchFields rules={rules} onChange={change} />
      <Switch
        label={t("editor-hidden")}
        about={t("rule-hidden")}
        on={rules.hidden ?? false}
        onChange={(hidden) => change({ hidden })}
      />
      <ColorRuleField
        label={t("editor-first")}
        value={rules.first}
        onChange={(first) => change({ first })}
      />
      <OptionalField
        label={t("editor-combo")}
        none={t("editor-no-combo")}
        options={range(2, COLORS.length)}
        value={rules.combo}
        onChange={(combo) => change({ combo })}
      />
      <LimitFields rules={rules} onChange={change} />
      <small>{t("editor-tube-rules-help")}</small>
    </>
  );
}

function MatchFields(props: { rules: Rules; onChange: (change: Rules, gesture?: string) => void }) {
  const { rules, onChange } = props;
  const help = useId();
  const match = rules.match ?? undefined;
  const kinds = Object.keys(MATCHES) as Match[];
  // A pasted puzzle may have a table and no expression.
  const tabled = match === undefined && Boolean(rules.match_table);
  return (
    <>
      <Select<Match>
        label={t("editor-match")}
        options={kinds}
        naming={(match) => t("editor-match-name", { match })}
        value={kinds.find((kind) => MATCHES[kind] === match && !tabled) ?? "own"}
        onChange={(kind) => onChange({ match: MATCHES[kind], match_table: undefined })}
      />
      {match !== undefined && (
        <div className="stack">
          <input
            className="expression"
            dir="ltr"
            aria-label={t("editor-match-expression")}
            aria-describedby={help}
            autoCapitalize="off"
            autoComplete="off"
            spellCheck={false}
            value={match}
            onChange={({ target }) => onChange({ match: target.value }, "match")}
          />
          <small id={help}>{t("editor-match-help")}</small>
        </div>
      )}
    </>
  );
}
