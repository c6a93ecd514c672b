// A board that any screen can show. It fills its parent and animates each change of `tubes`.
// It only draws: PlayBoard adds the hands.

import type { Board as Tubes, TubesPuzzle } from "decant-client/protocol/server";
import { capacityOf, isComplete, locksLeft, ruleOf } from "decant-client/tubes";
import {
  type ReactNode,
  type Ref,
  useCallback,
  useImperativeHandle,
  useLayoutEffect,
  useMemo,
} from "react";
import { cosmeticsInUse } from "../../device/cosmetics";
import { prefersStillness, settings } from "../../device/settings";
import { DrawingThread } from "../../games/drawing/thread";
import { useCanvas } from "../../games/drawing/useCanvas";
import { useField } from "../../ui/useField";
import "./board.css";
import { layOut, type Layout } from "./layout";
import { type DrawCommand, Stage } from "./stage";

const thread = new DrawingThread<DrawCommand>((canvas) => new Stage(canvas));
thread.start(() => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));

/** Shows a position at once, without waiting for the render that will bring it. */
export type Show = (tubes: Tubes, selected: number | null) => void;

interface Props {
  ref?: Ref<Show>;
  puzzle: TubesPuzzle;
  tubes: Tubes;
  /** Packs the tubes close, and doesn't animate. */
  small?: boolean;
  selected?: number | null;
  /** Each new value shakes its tube. */
  shake?: { tube: number } | null;
  /** What to lay over the tubes. */
  children?: (layout: Layout) => ReactNode;
}

export function Board(props: Props) {
  const { ref, puzzle, tubes, small = false, selected = null, shake, children } = props;
  const { box, picture, size, scale, draw } = useCanvas(thread, !small);
  const marks = useField(settings, "marks");
  const tube = useField(cosmeticsInUse, "tube");
  const liquid = useField(cosmeticsInUse, "liquid");
  const pour = useField(cosmeticsInUse, "pour");
  // A ghost may have more tubes than the puzzle, if its player added one.
  const { length } = tubes;
  const layout = useMemo(() => {
    const capacities = Array.from({ length }, (_, index) => capacityOf(puzzle, index));
    if (small) return size && layOut(size, capacities, "tight");
    const swatches = capacities.map((_, index) => ruleOf(puzzle, index)?.accepts?.length ?? 0);
    return size && layOut(size, capacities, "roomy", swatches);
  }, [puzzle, length, size, small]);

  const balls = puzzle.rules?.pour === "unit";
  useLayoutEffect(() => {
    const look = { balls, marks, tube, liquid, pour };
    if (layout) draw({ type: "set", layout, scale, look });
  }, [draw, layout, scale, balls, marks, tube, liquid, pour]);

  const show = useCallback<Show>(
    (tubes, selected) => {
      const statuses = tubes.map((tube, index) => ({
        selected: index === selected,
        complete: isComplete(puzzle, tube),
        locked: locksLeft(puzzle, tubes, index) > 0,
      }));
      const still = small || prefersStillness();
      draw({ type: "show", tubes, statuses, selected, still });
    },
    [draw, small, puzzle],
  );
  useImperativeHandle(ref, () => show, [show]);
  useLayoutEffect(() => show(tubes, selected), [show, tubes, selected]);

  useLayoutEffect(() => {
    if (shake && !prefersStillness()) draw({ type: "shake", tube: shake.tube });
  }, [draw, shake]);

  return (
    <div className="board" ref={box}>
      {picture}
      {layout && children?.(layout)}
    </div>
  );
}
