// A grid whose every cell is a button.

import type { ReactNode } from "react";
import { t } from "../../../text/translate";
import { type Spot, type Stroke, usePainting } from "../usePainting";
import { range } from "../values";
import { widthOf } from "./edits";

interface Props {
  label: string;
  rows: string[];
  /** A cell's picture, and the words for what it holds. */
  show: (symbol: string, spot: Spot) => { picture: ReactNode; content: string };
  begin: (spot: Spot, key?: string) => Stroke | null;
}

/** The largest that a cell is drawn. */
const CELL_REM = 3.25;

export function Cells({ label, rows, show, begin }: Props) {
  const columns = range(0, widthOf(rows) - 1);
  const { surface, cell } = usePainting({ heights: columns.map(() => rows.length), begin });
  return (
    <div
      {...surface}
      className="cells"
      dir="ltr"
      role="grid"
      aria-label={label}
      style={{ maxWidth: `${columns.length * CELL_REM}rem` }}
    >
      {rows.map((row, y) => (
        <div key={y} role="row">
          {columns.map((x) => {
            const { picture, content } = show(row.charAt(x), { x, y });
            return (
              <div key={x} role="gridcell">
                <button
                  {...cell(x, y)}
                  aria-label={t("editor-cell", { row: y + 1, column: x + 1, content })}
                >
                  {picture}
                </button>
              </div>
            );
          })}
        </div>
      ))}
    </div>
  );
}
