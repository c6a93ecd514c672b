// The grid, as a screen reader and the arrow keys find it.

import { type Cell, EMPTY, type Grid, sizeOf, symbolAt } from "decant-client/blocks";
import type { BlocksPuzzle } from "decant-client/protocol/server";
import { type KeyboardEvent, memo, useState } from "react";
import { t } from "../../text/translate";
import { patternOf } from "../art";
import { describeCell } from "../describe";
import type { Box } from "./layout";

export function cellOf(target: EventTarget | null): Cell | null {
  const [row, col] = (target instanceof HTMLElement ? target.dataset.cell : null)?.split(",") ?? [];
  return row && col ? [Number(row), Number(col)] : null;
}

interface Props {
  puzzle: BlocksPuzzle;
  grid: Grid;
  box: Box;
}

export const CellButtons = memo(function CellButtons({ puzzle, grid, box }: Props) {
  // Tab stops at one cell: the last that had the focus.
  const [[atRow, atCol], setCursor] = useState<Cell>([0, 0]);
  const pattern = patternOf(puzzle);

  function steer(event: KeyboardEvent<HTMLElement>): void {
    const [row, col] = neighbour(grid, [atRow, atCol], event.key) ?? [];
    if (row === undefined || col === undefined) return;
    event.preventDefault();
    event.currentTarget.querySelector<HTMLElement>(`[data-cell='${row},${col}']`)?.focus();
  }

  return (
    <div
      role="grid"
      aria-label={t("blocks-grid")}
      style={box}
      onKeyDown={steer}
      onFocus={({ target }) => setCursor(cellOf(target) ?? [0, 0])}
    >
      {grid.map((symbols, row) => (
        <Row
          key={row}
          row={row}
          symbols={symbols}
          pattern={pattern}
          cursor={row === atRow ? atCol : null}
        />
      ))}
    </div>
  );
});

interface RowProps {
  row: number;
  symbols: string;
  pattern: Grid | undefined;
  cursor: number | null;
}

const Row = memo(function Row({ row, symbols, pattern, cursor }: RowProps) {
  return (
    <div role="row">
      {Array.from(symbols, (symbol, col) => {
        const wanted = pattern ? symbolAt(pattern, [row, col]) !== EMPTY : null;
        return (
          <button
            key={col}
            role="gridcell"
            data-cell={`${row},${col}`}
            tabIndex={col === cursor ? 0 : -1}
            aria-label={describeCell([row, col], symbol, wanted)}
          />
        );
      })}
    </div>
  );
});

function neighbour(grid: Grid, [row, col]: Cell, key: string): Cell | undefined {
  const steps: Partial<Record<string, Cell>> = {
    ArrowUp: [row - 1, col],
    ArrowDown: [row + 1, col],
    ArrowLeft: [row, col - 1],
    ArrowRight: [row, col + 1],
    Home: [row, 0],
    End: [row, sizeOf(grid)[1] - 1],
  };
  return steps[key];
}
