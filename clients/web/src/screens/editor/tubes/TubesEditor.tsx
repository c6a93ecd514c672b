// Painting tubes, beside their size and rules.

import type { Color, TubesPuzzle } from "decant-client/protocol/server";
import { type ReactNode, useState } from "react";
import { t } from "../../../text/translate";
import { Swatch } from "../../../tubes/board/Swatch";
import { colorName } from "../../../tubes/describe";
import { Icon } from "../../../ui/Icon";
import type { Edit } from "../draft";
import { COLORS, type Layer, LayerChoice, NumberField } from "../fields";
import { type Brush, brushFor, ERASER_KEYS, keysOfColor, Palette } from "../Palette";
import type { Spot, Stroke } from "../usePainting";
import { range } from "../values";
import { boardOf, countOf, paint, resize, shuffle, targetOf } from "./edits";
import { Rack } from "./Rack";
import { TubeDialog } from "./TubeDialog";
import { TubesRules } from "./TubesRules";

const [COUNTS, CAPACITIES] = [range(2, 32), range(2, 15)];

interface Props {
  puzzle: TubesPuzzle;
  edit: Edit<TubesPuzzle>;
  actions: ReactNode;
}

export function TubesEditor({ puzzle, edit, actions }: Props) {
  const { capacity, tubes } = puzzle;
  const [held, setHeld] = useState<Color | null>(0);
  const [chosen, setLayer] = useState<Layer>("start");
  const [opened, setOpened] = useState<number | null>(null);
  const patterned = targetOf(puzzle) !== null;
  const layer = patterned ? chosen : "start";
  const brushes = brushesOf(puzzle, layer);

  function begin({ y }: Spot, key?: string): Stroke | null {
    const brush = brushFor(brushes, held, key);
    if (!brush || y === 0) return null;
    const gesture = Symbol();
    return ({ x, y }) => edit((now) => paint(now, layer, [x, y - 1], brush.value), gesture);
  }

  return (
    <>
      <section className="card">
        {patterned && <LayerChoice value={layer} onChange={setLayer} />}
        <Palette label={t("editor-brush")} brushes={brushes} value={held} onChange={setHeld} />
        <Rack puzzle={puzzle} layer={layer} begin={begin} onOpen={setOpened} />
        <div className="actions editor-actions">
          <button className="button" onClick={() => edit((now) => shuffle(now, layer))}>
            <Icon name="shuffle" /> {t("editor-shuffle")}
          </button>
          {actions}
        </div>
        <small className="keys-help">{t("editor-keys")}</small>
      </section>
      <section className="card">
        <h2>{t("editor-size-and-rules")}</h2>
        <NumberField
          label={t("editor-tube-count")}
          options={COUNTS}
          value={tubes.length}
          onChange={(count) => edit((now) => resize(now, count, capacity))}
        />
        <NumberField
          label={t("editor-capacity")}
          options={CAPACITIES}
          value={capacity}
          onChange={(capacity) => edit((now) => resize(now, tubes.length, capacity))}
        />
        <TubesRules puzzle={puzzle} edit={edit} />
      </section>
      {opened !== null && (
        <TubeDialog puzzle={puzzle} tube={opened} edit={edit} onClose={() => setOpened(null)} />
      )}
    </>
  );
}

function brushesOf(puzzle: TubesPuzzle, layer: Layer): Brush<Color | null>[] {
  const { capacity } = puzzle;
  const colors = COLORS.map((value) => {
    const [color, units] = [colorName(value), countOf(boardOf(puzzle, layer), value)];
    return {
      value,
      name: units > 0 ? t("editor-brush-used", { color, units, capacity }) : color,
      picture: <Swatch color={value} />,
      keys: keysOfColor(value),
      tally: units > 0 ? { text: `${units}/${capacity}`, amiss: units !== capacity } : undefined,
    };
  });
  const eraser = <Icon name="eraser" />;
  return [...colors, { value: null, name: t("editor-eraser"), picture: eraser, keys: ERASER_KEYS }];
}
