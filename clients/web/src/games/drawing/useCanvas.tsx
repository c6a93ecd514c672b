// A canvas that fills a board, and the way to draw on it.

import { type ReactNode, type RefObject, useLayoutEffect, useMemo, useRef } from "react";
import { useField } from "../../ui/useField";
import { type Size, useSize } from "../../ui/useSize";
import "../play.css";
import type { DrawingThread, Renderer } from "./thread";

/** Finer pixels than these cost frames and show nothing more. */
const FINEST_SCALE = 2.5;

interface Canvas<Command> {
  /** For the element of the class `board`, which must hold `picture`. */
  box: RefObject<HTMLDivElement | null>;
  picture: ReactNode;
  size: Size | null;
  /** Pixels to each CSS pixel. */
  scale: number;
  /** When it changes there is a new canvas, which must be told everything. */
  draw: Renderer<Command>;
}

/** One that doesn't animate is drawn in the page. */
export function useCanvas<Command>(
  thread: DrawingThread<Command>,
  animated: boolean,
): Canvas<Command> {
  const [box, size] = useSize<HTMLDivElement>();
  const frame = useRef<HTMLDivElement>(null);
  const available = useField(thread, "worker");
  const worker = animated ? available : null;
  const { mount, draw } = useMemo(() => outlet(thread, worker), [thread, worker]);
  useLayoutEffect(() => mount(frame.current), [mount]);
  // On whole pixels, so that the canvas is copied to the screen and not stretched.
  const picture = (
    <div className="board-picture" ref={frame} style={size ?? undefined} aria-hidden />
  );
  return { box, picture, size, scale: Math.min(devicePixelRatio, FINEST_SCALE), draw };
}

function outlet<Command>(thread: DrawingThread<Command>, worker: Worker | null) {
  let renderer: Renderer<Command> | null = null;
  const draw: Renderer<Command> = (command) => renderer?.(command);
  const mount = (parent: HTMLElement | null) => {
    // Not React's, which would outlive the effect: a canvas can go to the worker only once.
    const canvas = document.createElement("canvas");
    parent?.append(canvas);
    renderer = thread.rendererOf(canvas, worker);
    return () => {
      draw({ type: "close" });
      canvas.remove();
    };
  };
  return { mount, draw };
}
