// A board that any screen can show. It fills its parent and animates each change of `tubes`.
// It only draws: PlayBoard adds the hands.

import { type ReactNode, useLayoutEffect, useMemo, useRef, useState } from "react";
import { prefersStillness, settings } from "../device/settings";
import { capacityOf, isComplete, locksLeft } from "../engine/judge";
import type { Board as Tubes, Puzzle } from "../protocol/server";
import { useField } from "../store";
import { useSize } from "../ui/useSize";
import "./board.css";
import { type Layout, layOut } from "./layout";
import { paintBoard } from "./paint";
import { type Frame, Scene } from "./scene";

interface Props {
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

export function Board({ puzzle, tubes, small = false, selected = null, shake, children }: Props) {
  const [box, size] = useSize<HTMLDivElement>();
  const canvas = useRef<HTMLCanvasElement>(null);
  const [scene] = useState(() => new Scene());
  const marks = useField(settings, "marks");
  const layout = useMemo(() => {
    const capacities = puzzle.tubes.map((_, index) => capacityOf(puzzle, index));
    return size && layOut(size, capacities, small ? "tight" : "roomy");
  }, [puzzle, size, small]);
  const scale = Math.min(devicePixelRatio, FINEST_SCALE);

  useLayoutEffect(() => {
    if (shake && !prefersStillness()) scene.shake(shake.tube, performance.now());
  }, [scene, shake]);

  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (!pen || !layout) return;
    const still = small || prefersStillness();
    const look = {
      balls: puzzle.rules?.pour === "unit",
      marks,
      selected,
      still,
      complete: tubes.map((tube) => isComplete(puzzle, tube)),
      locked: tubes.map((_, index) => locksLeft(puzzle, tubes, index) > 0),
    };
    scene.show(tubes, performance.now(), !still);
    let painted: Frame | null = null;
    let request = requestAnimationFrame(function draw(now) {
      const frame = scene.frame(layout, now, look);
      paintBoard(pen, layout, frame, painted, look, now);
      painted = frame;
      if (frame.moving) request = requestAnimationFrame(draw);
    });
    return () => cancelAnimationFrame(request);
  }, [scene, layout, scale, puzzle, tubes, small, selected, shake, marks]);

  const pixels = (length = 0): number => Math.round(length * scale);
  return (
    <div className="board" ref={box}>
      <canvas ref={canvas} width={pixels(size?.width)} height={pixels(size?.height)} aria-hidden />
      {layout && children?.(layout)}
    </div>
  );
}
