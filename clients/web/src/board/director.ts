// Chooses the thread that draws a board: a worker, or failing that the page's own.

import { Store } from "../store";
import { type Direction, Stage } from "./stage";
import type { Order } from "./worker";

export type Director = (direction: Direction) => void;

/** The worker is null where there can't be one, and once it has failed to load or to draw. */
export const studio = new Store<{ worker: Worker | null }>({ worker: null });

let lastId = 0;

export function startWorker(): void {
  if (!("OffscreenCanvas" in window)) return;
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  worker.onerror = () => {
    worker.terminate();
    studio.set({ worker: null });
  };
  studio.set({ worker });
}

/** A canvas given to the worker can't be had back. Orders wait for a worker that is loading. */
export function directorOf(canvas: HTMLCanvasElement, worker: Worker | null): Director {
  if (!worker) {
    const stage = new Stage(canvas);
    return (direction) => stage.direct(direction);
  }
  const [id, offscreen] = [(lastId += 1), canvas.transferControlToOffscreen()];
  worker.postMessage([id, offscreen] satisfies Order, [offscreen]);
  return (direction) => worker.postMessage([id, direction] satisfies Order);
}
