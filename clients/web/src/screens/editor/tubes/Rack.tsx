// Tubes whose every slot is a button, each over a button for its own rules.

import type { TubesPuzzle } from "decant-client/protocol/server";
import { ruleOf } from "decant-client/tubes";
import { formatCount } from "../../../text/format";
import { t } from "../../../text/translate";
import { paintOf } from "../../../tubes/board/palette";
import { Swatch } from "../../../tubes/board/Swatch";
import { colorName, describeTube } from "../../../tubes/describe";
import { Icon } from "../../../ui/Icon";
import type { Layer } from "../fields";
import { type Spot, type Stroke, usePainting } from "../usePainting";
import { range } from "../values";
import { boardOf, heightOf } from "./edits";

interface Props {
  puzzle: TubesPuzzle;
  layer: Layer;
  /** A spot's `y` is 0 for a tube's rules, and counts its slots from 1. */
  begin: (spot: Spot, key?: string) => Stroke | null;
  onOpen: (tube: number) => void;
}

/** Taller tubes have flatter slots, so that a whole one stays in sight. */
const TALL = 6;

export function Rack({ puzzle, layer, begin, onOpen }: Props) {
  const board = boardOf(puzzle, layer);
  const heights = board.map((_, tube) => heightOf(puzzle, layer, tube) + 1);
  const { surface, cell } = usePainting({ heights, upwards: true, begin });
  return (
    <div
      {...surface}
      className="rack"
      dir="ltr"
      role="toolbar"
      aria-label={t("editor-layer-name", { layer })}
      data-tall={puzzle.capacity > TALL}
    >
      {board.map((units, x) => {
        const rule = layer === "start" ? ruleOf(puzzle, x) : undefined;
        return (
          <div key={x}>
            <div className="glass">
              {range(1, heightOf(puzzle, layer, x)).map((slot) => {
                const unit = units[slot - 1] ?? null;
                const content = unit === null ? t("tube-empty") : colorName(unit);
                return (
                  <button
                    key={slot}
                    {...cell(x, slot)}
                    style={unit === null ? undefined : { background: paintOf(unit).fill }}
                    aria-label={t("editor-slot", { tube: x + 1, slot, content })}
                  >
                    {unit !== null && <Swatch color={unit} />}
                  </button>
                );
              })}
            </div>
            {layer === "start" && (
              <button
                {...cell(x, 0)}
                className="tube-rules"
                aria-label={t("editor-tube-rules", { tube: describeTube(puzzle, board, x) })}
                aria-haspopup="dialog"
                onClick={() => onOpen(x)}
              >
                {formatCount(x + 1)}
                {rule?.opens_after ? <Icon name="lock" /> : !rule?.accepts && <Icon name="more" />}
                {rule?.accepts?.slice(0, 2).map((color) => (
                  <Swatch key={color} color={color} />
                ))}
              </button>
            )}
          </div>
        );
      })}
    </div>
  );
}
