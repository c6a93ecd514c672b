// Chooses the thread that draws a board.

import { type Direction, Stage } from "./stage";
import type { Order } from "./worker";

export type Director = (direction: Direction) => void;

/** Null until it has said that it can draw. A canvas given to it can't be had back. */
let worker: Worker | null = null;
let lastId = 0;

export function startWorker(): void {
  if (!("OffscreenCanvas" in window)) return;
  const starting = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  starting.onmessage = () => (worker = starting);
}

/** A board that doesn't animate is drawn in the page, and so is any that comes before the worker. */
export function directorOf(canvas: HTMLCanvasElement, animated: boolean): Director {
  const thread = animated ? worker : null;
  if (!thread) {
    const stage = new Stage(canvas);
    return (direction) => stage.direct(direction);
  }
  const [id, offscreen] = [(lastId += 1), canvas.transferControlToOffscreen()];
  thread.postMessage([id, offscreen] satisfies Order, [offscreen]);
  return (direction) => thread.postMessage([id, direction] satisfies Order);
}
