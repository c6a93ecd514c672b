// A grid and its pieces, for any screen to show. It fills its parent and animates each change of
// position. It only draws: PlayBoard adds the hands.

import { sizeOf } from "decant-client/blocks";
import type { BlocksPuzzle } from "decant-client/protocol/server";
import { type ReactNode, type Ref, useImperativeHandle, useLayoutEffect, useMemo } from "react";
import { prefersStillness, settings } from "../../device/settings";
import { DrawingThread, type Renderer } from "../../games/drawing/thread";
import { useCanvas } from "../../games/drawing/useCanvas";
import { useField } from "../../ui/useField";
import "./blocks.css";
import { layOut, type Layout } from "./layout";
import { type DrawCommand, type Shown, Stage } from "./stage";

const thread = new DrawingThread<DrawCommand>((canvas) => new Stage(canvas));
thread.start(() => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));

interface Props extends Shown {
  /** Draws at once, without waiting for a render. */
  ref?: Ref<Renderer<DrawCommand>>;
  puzzle: BlocksPuzzle;
  /** Only the grid, and no animation. */
  small?: boolean;
  /** What to lay over it. */
  children?: (layout: Layout) => ReactNode;
}

export function Board({ ref, puzzle, grid, placed, last, hint, small = false, children }: Props) {
  const { box, size, scale, draw, picture } = useCanvas(thread, !small);
  const marks = useField(settings, "marks");
  const layout = useMemo(
    () => size && layOut(size, puzzle.grid, small ? [] : puzzle.pieces.map(({ shape }) => shape)),
    [puzzle, size, small],
  );
  useImperativeHandle(ref, () => draw, [draw]);
  useLayoutEffect(() => {
    if (layout) draw({ type: "set", puzzle, layout, scale, marks });
  }, [draw, puzzle, layout, scale, marks]);
  useLayoutEffect(() => {
    const still = small || prefersStillness();
    if (layout) draw({ type: "show", grid, placed, last, hint, still });
  }, [draw, layout, small, grid, placed, last, hint]);

  return (
    <div className="board" ref={box}>
      {layout && children?.(layout)}
      {picture}
    </div>
  );
}

/** Hints and reviews name rows and columns by these. */
export function Numbers({ puzzle, layout }: { puzzle: BlocksPuzzle; layout: Layout }) {
  const numbers = (length: number) =>
    Array.from({ length }, (_, index) => <span key={index} data-number={index + 1} />);
  const [rows, cols] = sizeOf(puzzle.grid);
  return (
    <div className="grid-numbers" style={layout.grid} aria-hidden>
      <div>{numbers(rows)}</div>
      <div>{numbers(cols)}</div>
    </div>
  );
}
