// A board that any screen can show. It fills its parent and animates each change of `tubes`.
// It only draws: PlayBoard adds the hands.

import type { Board as Tubes, Puzzle } from "decant-client/protocol/server";
import { capacityOf, isComplete, locksLeft } from "decant-client/tubes";
import {
  type ReactNode,
  type Ref,
  useCallback,
  useImperativeHandle,
  useLayoutEffect,
  useMemo,
  useRef,
} from "react";
import { cosmeticsInUse } from "../../device/cosmetics";
import { prefersStillness, settings } from "../../device/settings";
import { useField } from "../../ui/useField";
import { useSize } from "../../ui/useSize";
import "./board.css";
import { layOut, type Layout } from "./layout";
import { drawingThread, type Renderer, rendererOf } from "./renderer";

/** Shows a position at once, without waiting for the render that will bring it. */
export type Show = (tubes: Tubes, selected: number | null) => void;

interface Props {
  ref?: Ref<Show>;
  puzzle: Puzzle;
  tubes: Tubes;
  /** Packs the tubes close, and doesn't animate. */
  small?: boolean;
  selected?: number | null;
  /** Each new value shakes its tube. */
  shake?: { tube: number } | null;
  /** What to lay over the tubes. */
  children?: (layout: Layout) => ReactNode;
}

/** Finer pixels than these cost frames and show nothing more. */
const FINEST_SCALE = 2.5;

export function Board(props: Props) {
  const { ref, puzzle, tubes, small = false, selected = null, shake, children } = props;
  const [box, size] = useSize<HTMLDivElement>();
  const marks = useField(settings, "marks");
  const tube = useField(cosmeticsInUse, "tube");
  const liquid = useField(cosmeticsInUse, "liquid");
  const pour = useField(cosmeticsInUse, "pour");
  // A ghost may have more tubes than the puzzle, if its player added one.
  const { length } = tubes;
  const layout = useMemo(() => {
    const capacities = Array.from({ length }, (_, index) => capacityOf(puzzle, index));
    return size && layOut(size, capacities, small ? "tight" : "roomy");
  }, [puzzle, length, size, small]);
  const scale = Math.min(devicePixelRatio, FINEST_SCALE);

  const balls = puzzle.rules?.pour === "unit";
  const frame = useRef<HTMLDivElement>(null);
  const draw = useRef<Renderer>(null);
  const available = useField(drawingThread, "worker");
  const worker = small ? null : available;

  // The effects after this one depend on `worker` too, since a new canvas must be told everything.
  useLayoutEffect(() => {
    // Not React's, which would outlive the effect: a canvas can go to the worker only once.
    const canvas = document.createElement("canvas");
    frame.current?.append(canvas);
    const renderer = (draw.current = rendererOf(canvas, worker));
    return () => {
      renderer({ type: "close" });
      canvas.remove();
    };
  }, [worker]);

  useLayoutEffect(() => {
    const look = { balls, marks, tube, liquid, pour };
    if (layout) draw.current?.({ type: "set", layout, scale, look });
  }, [worker, layout, scale, balls, marks, tube, liquid, pour]);

  const show = useCallback<Show>(
    (tubes, selected) => {
      const statuses = tubes.map((tube, index) => ({
        selected: index === selected,
        complete: isComplete(puzzle, tube),
        locked: locksLeft(puzzle, tubes, index) > 0,
      }));
      const still = small || prefersStillness();
      draw.current?.({ type: "show", tubes, statuses, selected, still });
    },
    [small, puzzle],
  );
  useImperativeHandle(ref, () => show, [show]);
  useLayoutEffect(() => show(tubes, selected), [worker, show, tubes, selected]);

  useLayoutEffect(() => {
    if (shake && !prefersStillness()) draw.current?.({ type: "shake", tube: shake.tube });
  }, [shake]);

  return (
    <div className="board" ref={box}>
      {/* On whole pixels, so that the canvas is copied to the screen and not stretched. */}
      <div className="board-picture" ref={frame} style={size ?? undefined} aria-hidden />
      {layout && children?.(layout)}
    </div>
  );
}
