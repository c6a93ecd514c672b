// Still pictures of a cell, a grid, a piece and a puzzle. They only decorate: whatever holds one
// has words of its own.

import { blockOf, cellsOf, EMPTY, type Grid, sizeOf, symbolAt } from "decant-client/blocks";
import type { BlocksPuzzle } from "decant-client/protocol/server";
import type { ReactNode } from "react";
import { settings } from "../device/settings";
import { useField } from "../ui/useField";
import { GUIDE, type Layer, layersOf, outlineOf, patternOf, SIDE, WANTED } from "./art";

type Piece = BlocksPuzzle["pieces"][number];

/** How many pieces a thumbnail shows. */
const PIECES_SHOWN = 4;

export function TilePicture({ symbol, wanted = false }: { symbol: string; wanted?: boolean }) {
  return <GridPicture grid={[symbol]} pattern={wanted ? ["x"] : undefined} />;
}

export function GridPicture({ grid, pattern }: { grid: Grid; pattern?: Grid }) {
  return (
    <Picture size={sizeOf(grid)}>
      <Cells grid={grid} pattern={pattern} marks={useField(settings, "marks")} />
    </Picture>
  );
}

export function PiecePicture({ piece }: { piece: Piece }) {
  return (
    <Picture size={sizeOf(piece.shape)}>
      <Cells grid={gridOf(piece)} marks={useField(settings, "marks")} />
    </Picture>
  );
}

/** Too small for marks. */
export function Thumbnail({ puzzle }: { puzzle: BlocksPuzzle }) {
  const [rows, cols] = sizeOf(puzzle.grid);
  const slot = cols / PIECES_SHOWN;
  return (
    <Picture size={[rows + slot, cols]}>
      <Cells grid={puzzle.grid} pattern={patternOf(puzzle)} marks={false} />
      {puzzle.pieces.slice(0, PIECES_SHOWN).map((piece, index) => {
        const [height, width] = sizeOf(piece.shape);
        const unit = (0.8 * slot) / Math.max(3, height, width);
        const x = (index + 0.5) * slot - (width * unit) / 2;
        const y = rows + 0.6 * slot - (height * unit) / 2;
        return (
          <g key={index} transform={`translate(${x} ${y}) scale(${unit})`}>
            <Cells grid={gridOf(piece)} marks={false} />
          </g>
        );
      })}
    </Picture>
  );
}

/** Its gaps are spaces, which are not drawn. */
function gridOf({ shape, color }: Piece): Grid {
  return shape.map((row) => row.replaceAll(EMPTY, " ").replaceAll("x", blockOf(color)));
}

function Picture(props: { size: [rows: number, cols: number]; children: ReactNode }) {
  const [rows, cols] = props.size;
  return (
    <svg viewBox={`0 0 ${cols} ${rows}`} width="100%" height="100%" overflow="visible" aria-hidden>
      {props.children}
    </svg>
  );
}

function Cells({ grid, pattern, marks }: { grid: Grid; pattern?: Grid; marks: boolean }) {
  return (
    <>
      {cellsOf(grid).map((cell) => {
        const symbol = symbolAt(grid, cell);
        if (symbol === " ") return null;
        const under = pattern && symbolAt(pattern, cell) === "x" ? WANTED : [];
        return (
          <g key={cell.join()} transform={`translate(${cell[1]} ${cell[0]}) scale(${1 / SIDE})`}>
            {[...under, ...layersOf(symbol, marks)].map(toPath)}
          </g>
        );
      })}
      {pattern && (
        <path d={outlineOf(pattern)} stroke={GUIDE} strokeWidth={0.1} strokeLinecap="round" />
      )}
    </>
  );
}

function toPath({ path, fill, scale }: Layer, key: number) {
  const inset = (SIDE * (1 - (scale ?? 1))) / 2;
  const transform = scale ? `translate(${inset} ${inset}) scale(${scale})` : undefined;
  return <path key={key} d={path} fill={fill} transform={transform} />;
}
