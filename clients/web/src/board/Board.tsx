// A board that any screen can show. It fills its parent and animates each change of `tubes`.
// It only draws: PlayBoard adds the hands.

import { type ReactNode, useLayoutEffect, useMemo, useRef, useState } from "react";
import { outfit } from "../device/outfit";
import { prefersStillness, settings } from "../device/settings";
import { capacityOf, isComplete, locksLeft } from "../engine/judge";
import type { Board as Tubes, Puzzle } from "../protocol/server";
import { useField } from "../store";
import { useSize } from "../ui/useSize";
import "./board.css";
import { type Layout, layOut } from "./layout";
import { Painter } from "./paint";
import { Scene } from "./scene";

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
  const tube = useField(outfit, "tube");
  const liquid = useField(outfit, "liquid");
  const pour = useField(outfit, "pour");
  // A ghost may have more tubes than the puzzle, if its player added one.
  const { length } = tubes;
  const layout = useMemo(() => {
    const capacities = Array.from({ length }, (_, index) => capacityOf(puzzle, index));
    return size && layOut(size, capacities, small ? "tight" : "roomy");
  }, [puzzle, length, size, small]);
  const scale = Math.min(devicePixelRatio, FINEST_SCALE);

  useLayoutEffect(() => {
    if (shake && !prefersStillness()) scene.shake(shake.tube, performance.now());
  }, [scene, shake]);

  const balls = puzzle.rules?.pour === "unit";
  const painter = useRef<Painter>(null);
  const look = useMemo(
    () => ({ balls, marks, tube, liquid, pour }),
    [balls, marks, tube, liquid, pour],
  );
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    painter.current = pen && layout ? new Painter(pen, layout, look, !small) : null;
  }, [layout, scale, look, small]);

  useLayoutEffect(() => {
    if (!layout) return;
    const still = small || prefersStillness();
    const statuses = tubes.map((tube, index) => ({
      selected: index === selected,
      complete: isComplete(puzzle, tube),
      locked: locksLeft(puzzle, tubes, index) > 0,
    }));
    const manner = { selected, still, balls: look.balls, swift: look.pour === "swift" };
    scene.show(tubes, performance.now(), !still);
    let request = requestAnimationFrame(function draw(now) {
      const frame = scene.frame(layout, now, manner);
      painter.current?.paint(frame, statuses, now);
      if (frame.moving) request = requestAnimationFrame(draw);
    });
    return () => cancelAnimationFrame(request);
  }, [scene, layout, scale, look, puzzle, tubes, small, selected, shake]);

  const pixels = (length = 0): number => Math.round(length * scale);
  return (
    <div className="board" ref={box}>
      <canvas ref={canvas} width={pixels(size?.width)} height={pixels(size?.height)} aria-hidden />
      {layout && children?.(layout)}
    </div>
  );
}
