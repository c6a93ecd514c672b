// The rules of a puzzle of Blocks.

import type { BlocksGoal, BlocksPuzzle, BlocksRules as Rules } from "decant-client/protocol/server";
import { t } from "../../../text/translate";
import { colorName } from "../../../tubes/describe";
import { Select } from "../../../ui/Select";
import { Switch } from "../../../ui/Switch";
import type { Edit } from "../draft";
import { ColorRuleField, COLORS, LimitFields, NumberField, OptionalField } from "../fields";
import { range, withRules } from "../values";
import { fit, LONGEST_SIDE, widthOf } from "./edits";
import { MOST_PIECES } from "./Pieces";

const FIRST_CLEARS = {
  lines: undefined,
  match: { match: 3, diagonal: false },
  none: "none",
} as const;
const CLEARS = Object.keys(FIRST_CLEARS) as (keyof typeof FIRST_CLEARS)[];

export function BlocksRules({ puzzle, edit }: { puzzle: BlocksPuzzle; edit: Edit<BlocksPuzzle> }) {
  const rules = puzzle.rules ?? {};
  const { goal = "clear", clear = "lines" } = rules;
  const change = (fields: Rules): void => edit((now) => withRules(now, fields));
  return (
    <>
      <GoalFields grid={puzzle.grid} goal={goal} onChange={(goal) => change({ goal })} />
      <Select<keyof typeof FIRST_CLEARS>
        label={t("editor-clears")}
        options={CLEARS}
        naming={(clear) => t("editor-clears-name", { clear })}
        value={typeof clear === "string" ? clear : "match"}
        onChange={(kind) => change({ clear: FIRST_CLEARS[kind] })}
      />
      {typeof clear === "object" && (
        <>
          <NumberField
            label={t("editor-run")}
            options={range(2, LONGEST_SIDE)}
            value={clear.match}
            onChange={(match) => change({ clear: { ...clear, match } })}
          />
          <Switch
            label={t("editor-diagonal")}
            on={clear.diagonal}
            onChange={(diagonal) => change({ clear: { ...clear, diagonal } })}
          />
        </>
      )}
      <Switch
        label={t("editor-gravity")}
        about={t("editor-gravity-about")}
        on={rules.gravity ?? false}
        onChange={(gravity) => change({ gravity })}
      />
      <OptionalField
        label={t("editor-slots")}
        none={t("editor-slots-all")}
        options={range(1, MOST_PIECES)}
        value={rules.slots}
        onChange={(slots) => change({ slots })}
      />
      <ColorRuleField
        label={t("editor-keep")}
        value={rules.keep}
        onChange={(keep) => change({ keep })}
      />
      <LimitFields rules={rules} onChange={change} />
    </>
  );
}

interface GoalProps {
  grid: string[];
  goal: BlocksGoal;
  onChange: (goal: BlocksGoal | undefined) => void;
}

function GoalFields({ grid, goal, onChange }: GoalProps) {
  const firstGoals: Record<string, BlocksGoal | undefined> = {
    clear: undefined,
    fill: "fill",
    stars: "stars",
    color: { color: 0 },
    lines: { lines: 2 },
    waves: { waves: 2 },
    pattern: { pattern: fit([], grid.length, widthOf(grid)) },
  };
  const detailed = typeof goal === "object";
  return (
    <>
      <Select
        label={t("editor-goal")}
        options={Object.keys(firstGoals)}
        naming={(goal) => t("editor-blocks-goal", { goal })}
        value={detailed ? Object.keys(goal).join() : goal}
        onChange={(kind) => onChange(firstGoals[kind])}
      />
      {detailed && "color" in goal && (
        <NumberField
          label={t("editor-goal-color")}
          options={COLORS}
          naming={colorName}
          value={goal.color}
          onChange={(color) => onChange({ color })}
        />
      )}
      {detailed && "lines" in goal && (
        <NumberField
          label={t("editor-goal-lines")}
          options={range(1, 60)}
          value={goal.lines}
          onChange={(lines) => onChange({ lines })}
        />
      )}
      {detailed && "waves" in goal && (
        <NumberField
          label={t("editor-goal-waves")}
          options={range(1, 20)}
          value={goal.waves}
          onChange={(waves) => onChange({ waves })}
        />
      )}
    </>
  );
}
