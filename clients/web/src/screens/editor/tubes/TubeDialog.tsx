// The rules of one tube: its size, its lock and the colours that it takes.

import type { Color, TubeRule, TubesPuzzle } from "decant-client/protocol/server";
import { capacityOf, ruleOf } from "decant-client/tubes";
import { t } from "../../../text/translate";
import { Swatch } from "../../../tubes/board/Swatch";
import { colorName } from "../../../tubes/describe";
import { Dialog } from "../../../ui/Dialog";
import { Switch } from "../../../ui/Switch";
import type { Edit } from "../draft";
import { COLORS, NumberField, OptionalField } from "../fields";
import { range } from "../values";
import { changeTube } from "./edits";

interface Props {
  puzzle: TubesPuzzle;
  tube: number;
  edit: Edit<TubesPuzzle>;
  onClose: () => void;
}

export function TubeDialog({ puzzle, tube, edit, onClose }: Props) {
  const rule = ruleOf(puzzle, tube);
  const accepts = rule?.accepts;
  const change = (fields: Partial<TubeRule>): void => edit((now) => changeTube(now, tube, fields));
  const toggle = (color: Color): void =>
    change({ accepts: COLORS.filter((other) => accepts?.includes(other) !== (other === color)) });
  return (
    <Dialog title={t("editor-tube-title", { tube: tube + 1 })} onClose={onClose}>
      <NumberField
        label={t("editor-tube-holds")}
        options={range(1, puzzle.capacity)}
        value={capacityOf(puzzle, tube)}
        onChange={(capacity) => change({ capacity })}
      />
      <OptionalField
        label={t("editor-tube-lock")}
        none={t("editor-tube-open")}
        options={range(1, COLORS.length)}
        naming={(tubes) => t("editor-tube-opens", { tubes })}
        value={rule?.opens_after}
        onChange={(opens_after) => change({ opens_after })}
      />
      <Switch
        label={t("editor-tube-accepts")}
        on={Boolean(accepts)}
        onChange={(on) => change({ accepts: on ? [] : null })}
      />
      {accepts && (
        <div className="palette" role="group" aria-label={t("editor-tube-accepts")}>
          {COLORS.map((color) => (
            <label key={color}>
              <input
                type="checkbox"
                aria-label={colorName(color)}
                checked={accepts.includes(color)}
                onChange={() => toggle(color)}
              />
              <Swatch color={color} />
            </label>
          ))}
        </div>
      )}
      <button className="button primary" onClick={onClose}>
        {t("editor-done")}
      </button>
    </Dialog>
  );
}
