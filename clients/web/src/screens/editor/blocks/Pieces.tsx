// A draft's pieces, in their order, and the dialog in which one is drawn.

import type { BlocksPuzzle, Piece } from "decant-client/protocol/server";
import { useState } from "react";
import { describePiece, describeTile } from "../../../blocks/describe";
import { PiecePicture, TilePicture } from "../../../blocks/pictures";
import { t } from "../../../text/translate";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import type { Edit } from "../draft";
import { COLORS, NumberField } from "../fields";
import { Palette } from "../Palette";
import type { Spot, Stroke } from "../usePainting";
import { range } from "../values";
import { colorBrushes } from "./brushes";
import { Cells } from "./Cells";
import { EMPTY, fit, LONGEST_SIDE, MARKED, put, symbolOf, trim, widthOf } from "./edits";

export const MOST_PIECES = 32;

/** The side of the square that a piece is first drawn in. */
const SIDE = 5;

interface Props {
  puzzle: BlocksPuzzle;
  edit: Edit<BlocksPuzzle>;
}

export function Pieces({ puzzle, edit }: Props) {
  const { pieces } = puzzle;
  const [opened, setOpened] = useState<number | null>(null);
  return (
    <div className="draft-pieces" role="group" aria-label={t("editor-pieces")}>
      {pieces.map((piece, index) => (
        <button
          key={index}
          className="button"
          aria-label={describePiece(piece, index)}
          aria-haspopup="dialog"
          onClick={() => setOpened(index)}
        >
          <PiecePicture piece={piece} />
        </button>
      ))}
      <button
        className="button add"
        aria-disabled={pieces.length >= MOST_PIECES}
        onClick={() => pieces.length < MOST_PIECES && setOpened(pieces.length)}
      >
        <Icon name="plus" /> {t("editor-add-piece")}
      </button>
      {opened !== null && (
        <PieceDialog puzzle={puzzle} edit={edit} index={opened} onClose={() => setOpened(null)} />
      )}
    </div>
  );
}

/** An `index` past the last piece makes a new one. */
function PieceDialog(props: Props & { index: number; onClose: () => void }) {
  const { puzzle, edit, index, onClose } = props;
  const before = puzzle.pieces[index];
  const [color, setColor] = useState(before?.color ?? index % COLORS.length);
  const [rows, setRows] = useState(() => {
    const shape = before?.shape ?? [];
    const side = Math.max(SIDE, shape.length, widthOf(shape));
    return fit(shape, side, side);
  });
  const [place, setPlace] = useState(index + 1);
  const shape = trim(rows);

  function begin({ x, y }: Spot, key?: string): Stroke | null {
    const symbol = rows[y]?.[x] === MARKED ? EMPTY : MARKED;
    return key ? null : (spot) => setRows((now) => put(now, spot, symbol));
  }

  function show(mark: string) {
    const symbol = mark === MARKED ? symbolOf(color) : EMPTY;
    return { picture: <TilePicture symbol={symbol} />, content: describeTile(symbol) };
  }

  /** Puts these where the piece was, or where it is to go. */
  function finish(...made: Piece[]): void {
    edit((now) => ({
      ...now,
      pieces: now.pieces.toSpliced(index, 1).toSpliced(place - 1, 0, ...made),
    }));
    onClose();
  }

  const piece = { shape, color };
  const blank = shape.length === 0;
  return (
    <Dialog title={t("editor-piece-title", { piece: index + 1 })} onClose={onClose}>
      <Cells label={t("editor-shape")} rows={rows} show={show} begin={begin} />
      <Palette
        label={t("editor-piece-color")}
        brushes={colorBrushes()}
        value={color}
        onChange={setColor}
      />
      <NumberField
        label={t("editor-piece-room")}
        options={range(Math.max(SIDE, shape.length, widthOf(shape)), LONGEST_SIDE)}
        naming={(side) => t("editor-square", { side })}
        value={rows.length}
        onChange={(side) => setRows(fit(shape, side, side))}
      />
      {before && puzzle.pieces.length > 1 && (
        <NumberField
          label={t("editor-piece-place")}
          options={range(1, puzzle.pieces.length)}
          value={place}
          onChange={setPlace}
        />
      )}
      {before && (
        <div className="actions">
          <button className="button danger" onClick={() => finish()}>
            {t("editor-piece-remove")}
          </button>
          <button
            className="button"
            disabled={blank || puzzle.pieces.length >= MOST_PIECES}
            onClick={() => finish(piece, piece)}
          >
            {t("editor-piece-double")}
          </button>
        </div>
      )}
      <div className="actions">
        <button className="button" onClick={onClose}>
          {t("cancel")}
        </button>
        <button className="button primary" disabled={blank} onClick={() => finish(piece)}>
          {t("editor-done")}
        </button>
      </div>
    </Dialog>
  );
}
