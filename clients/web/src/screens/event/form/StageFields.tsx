// A new event's stages, and the pace of its rounds.

import type { EventStage } from "decant-client/protocol/api";
import { brand } from "../../../device/brand";
import { formatSpan } from "../../../text/events";
import { nameGameKind } from "../../../text/names";
import { t } from "../../../text/translate";
import { Icon } from "../../../ui/Icon";
import { Select } from "../../../ui/Select";
import type { FieldsProps } from "./fields";
import { MINUTE, NEW_STAGE, SECOND } from "./plan";

const range = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, index) => from + index);

const MOST_STAGES = 10;
const FORMATS = ["series", "knockout", "arena"] as const;
const LIMITS = [0.5, 1, 1.5, 2, 3, 5, 10, 15, 30, 60].map((minutes) => minutes * MINUTE);
const DURATIONS = [2, 5, 10, 15, 20, 30, 45, 60, 90, 120, 180].map((minutes) => minutes * MINUTE);
const BREAKS = [0, 5, 10, 15, 30, 60, 120, 300, 600].map((seconds) => seconds * SECOND);
const TOPS = [null, 2, 4, 8, 16, 32, 64];

export function StageFields({ plan, edit }: FieldsProps) {
  const { game, stages, heatSize, breakMs, puzzleId } = plan;
  return (
    <div className="stack">
      {stages.map((stage, index) => (
        <fieldset key={index} className="stage-fields">
          <legend>{t("stage-number", { number: index + 1 })}</legend>
          {brand.games.length > 1 && !puzzleId && (
            <Select
              label={t("game")}
              options={brand.games}
              naming={nameGameKind}
              value={stage.game ?? game}
              onChange={(game) => edit({ stages: stages.with(index, { ...stage, game }) })}
            />
          )}
          <Stage stage={stage} onChange={(stage) => edit({ stages: stages.with(index, stage) })} />
          {stages.length > 1 && (
            <button
              type="button"
              className="button quiet"
              onClick={() => edit({ stages: stages.toSpliced(index, 1) })}
            >
              {t("remove-stage", { number: index + 1 })}
            </button>
          )}
        </fieldset>
      ))}
      {stages.length < MOST_STAGES && (
        <button
          type="button"
          className="button"
          onClick={() => edit({ stages: [...stages, NEW_STAGE.knockout] })}
        >
          <Icon name="plus" /> {t("add-stage")}
        </button>
      )}
      {stages.some(({ format }) => format === "series") && (
        <Select
          label={t("heat-size")}
          options={range(2, 50)}
          value={heatSize}
          onChange={(heatSize) => edit({ heatSize })}
        />
      )}
      <Select
        label={t("break-length")}
        options={BREAKS}
        naming={formatSpan}
        value={breakMs}
        onChange={(breakMs) => edit({ breakMs })}
      />
    </div>
  );
}

function Stage({ stage, onChange }: { stage: EventStage; onChange: (stage: EventStage) => void }) {
  return (
    <>
      <Select
        label={t("format")}
        options={FORMATS}
        naming={(format) => t("format-name", { format })}
        value={stage.format}
        onChange={(format) => onChange({ ...NEW_STAGE[format], game: stage.game })}
      />
      {stage.format === "series" && (
        <Select
          label={t("stage-rounds")}
          options={range(1, 50)}
          value={stage.races}
          onChange={(races) => onChange({ ...stage, races })}
        />
      )}
      {stage.format === "knockout" && (
        <>
          <Select
            label={t("stage-top")}
            options={TOPS}
            naming={(top) => t("stage-top-name", { top: top ?? 0 })}
            value={stage.top ?? null}
            onChange={(top) => onChange({ ...stage, top })}
          />
          <Select
            label={t("stage-best-of")}
            options={[1, 3, 5, 7, 9]}
            value={stage.best_of}
            onChange={(best_of) => onChange({ ...stage, best_of })}
          />
        </>
      )}
      {stage.format === "arena" && (
        <Select
          label={t("stage-duration")}
          options={DURATIONS}
          naming={formatSpan}
          value={stage.duration_ms}
          onChange={(duration_ms) => onChange({ ...stage, duration_ms })}
        />
      )}
      <Select
        label={t("stage-time-limit")}
        options={LIMITS}
        naming={formatSpan}
        value={stage.limit_ms ?? 0}
        onChange={(limit_ms) => onChange({ ...stage, limit_ms })}
      />
    </>
  );
}
