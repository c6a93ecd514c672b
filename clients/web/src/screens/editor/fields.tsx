// Fields for the rules of either game.

import type { Color } from "decant-client/protocol/server";
import { formatCount, formatTime } from "../../text/format";
import { t } from "../../text/translate";
import { PALETTE } from "../../tubes/board/palette";
import { colorName } from "../../tubes/describe";
import { Choice } from "../../ui/Choice";
import { Select } from "../../ui/Select";
import { range } from "./values";

export const COLORS: Color[] = [...PALETTE.keys()];

const MOVE_LIMITS = range(1, 200);
const TIME_LIMITS_MS = [10, 15, 20, 30, 45, 60, 90, 120, 180, 240, 300, 420, 600].map(
  (seconds) => seconds * 1000,
);

interface Props {
  label: string;
  options: number[];
  naming?: (option: number) => string;
}

/** It also offers the present value, which a pasted puzzle may have brought. */
export function NumberField(props: Props & { value: number; onChange: (value: number) => void }) {
  return <Select naming={formatCount} {...props} options={including(props.options, props.value)} />;
}

interface OptionalProps extends Props {
  /** The name of having no such rule. */
  none: string;
  value: number | null | undefined;
  onChange: (value: number | undefined) => void;
}

export function OptionalField({ none, naming = formatCount, options, ...props }: OptionalProps) {
  const value = props.value ?? undefined;
  return (
    <Select
      {...props}
      options={[undefined, ...including(options, value)]}
      naming={(option) => (option === undefined ? none : naming(option))}
      value={value}
    />
  );
}

function including(options: number[], value: number | undefined): number[] {
  if (value === undefined || options.includes(value)) return options;
  return [...options, value].sort((a, b) => a - b);
}

export function ColorRuleField(props: Pick<OptionalProps, "label" | "value" | "onChange">) {
  return (
    <OptionalField {...props} none={t("editor-no-color")} options={COLORS} naming={colorName} />
  );
}

interface Limits {
  move_limit?: number | null;
  time_limit_ms?: number | null;
}

export function LimitFields(props: { rules: Limits; onChange: (change: Limits) => void }) {
  const { rules, onChange } = props;
  return (
    <>
      <OptionalField
        label={t("editor-move-limit")}
        none={t("editor-no-limit")}
        options={MOVE_LIMITS}
        value={rules.move_limit}
        onChange={(move_limit) => onChange({ move_limit })}
      />
      <OptionalField
        label={t("editor-time-limit")}
        none={t("editor-no-limit")}
        options={TIME_LIMITS_MS}
        naming={formatTime}
        value={rules.time_limit_ms}
        onChange={(time_limit_ms) => onChange({ time_limit_ms })}
      />
    </>
  );
}

/** What is being painted, where the goal is a pattern. */
export type Layer = "start" | "target";

export function LayerChoice(props: { value: Layer; onChange: (layer: Layer) => void }) {
  return (
    <Choice<Layer>
      {...props}
      bare
      label={t("editor-layer")}
      options={["start", "target"]}
      naming={(layer) => ({ name: t("editor-layer-name", { layer }) })}
    />
  );
}
