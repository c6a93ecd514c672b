// Painting a grid and its pieces, beside their size and rules.

import type { BlocksPuzzle } from "decant-client/protocol/server";
import { type ReactNode, useState } from "react";
import { describeTile } from "../../../blocks/describe";
import { TilePicture } from "../../../blocks/pictures";
import { t } from "../../../text/translate";
import type { Edit } from "../draft";
import { type Layer, LayerChoice, NumberField } from "../fields";
import { brushFor, Palette } from "../Palette";
import type { Spot, Stroke } from "../usePainting";
import { range } from "../values";
import { BlocksRules } from "./BlocksRules";
import { gridBrushes } from "./brushes";
import { Cells } from "./Cells";
import { EMPTY, LONGEST_SIDE, MARKED, paint, resize, targetOf, widthOf } from "./edits";
import { Pieces } from "./Pieces";

const SIDES = range(3, LONGEST_SIDE);

interface Props {
  puzzle: BlocksPuzzle;
  edit: Edit<BlocksPuzzle>;
  actions: ReactNode;
}

export function BlocksEditor({ puzzle, edit, actions }: Props) {
  const { grid } = puzzle;
  const [held, setHeld] = useState("0");
  const [chosen, setLayer] = useState<Layer>("start");
  const target = targetOf(puzzle);
  const layer = target ? chosen : "start";
  const brushes = gridBrushes();
  const isWanted = ({ x, y }: Spot): boolean => target?.[y]?.[x] === MARKED;

  function begin(first: Spot, key?: string): Stroke | null {
    const toggled = key ? undefined : isWanted(first) ? EMPTY : MARKED;
    const symbol = layer === "start" ? brushFor(brushes, held, key)?.value : toggled;
    if (!symbol) return null;
    const gesture = Symbol();
    return (spot) => edit((now) => paint(now, layer, spot, symbol), gesture);
  }

  function show(symbol: string, spot: Spot) {
    const [tile, wanted] = [describeTile(symbol), isWanted(spot)];
    return {
      picture: <TilePicture symbol={symbol} wanted={wanted} />,
      content: wanted ? t("editor-cell-wanted", { content: tile }) : tile,
    };
  }

  return (
    <>
      <section className="card">
        {target && <LayerChoice value={layer} onChange={setLayer} />}
        {layer === "start" ? (
          <Palette label={t("editor-brush")} brushes={brushes} value={held} onChange={setHeld} />
        ) : (
          <p className="muted small">{t("editor-target-help")}</p>
        )}
        <Cells label={t("editor-layer-name", { layer })} rows={grid} show={show} begin={begin} />
        <Pieces puzzle={puzzle} edit={edit} />
        <div className="actions editor-actions">{actions}</div>
        <small className="keys-help">{t("editor-keys")}</small>
      </section>
      <section className="card">
        <h2>{t("editor-size-and-rules")}</h2>
        <NumberField
          label={t("editor-rows")}
          options={SIDES}
          value={grid.length}
          onChange={(rows) => edit((now) => resize(now, rows, widthOf(grid)))}
        />
        <NumberField
          label={t("editor-columns")}
          options={SIDES}
          value={widthOf(grid)}
          onChange={(columns) => edit((now) => resize(now, grid.length, columns))}
        />
        <BlocksRules puzzle={puzzle} edit={edit} />
      </section>
    </>
  );
}
