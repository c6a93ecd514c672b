// Chooses the thread that draws a board: a worker, or failing that the page's own.

import { Store } from "decant-client";
import { type DrawCommand, Stage } from "./stage";
import type { WorkerMessage } from "./worker";

export type Renderer = (command: DrawCommand) => void;

/** The worker is null where there can't be one, and once it has failed to load or to draw. */
export const drawingThread = new Store<{ worker: Worker | null }>({ worker: null });

let lastId = 0;

export function startWorker(): void {
  if (!("OffscreenCanvas" in window)) return;
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  worker.onerror = () => {
    worker.terminate();
    drawingThread.set({ worker: null });
  };
  drawingThread.set({ worker });
}

/** A canvas given to the worker can't be had back. Commands wait for a worker that is loading. */
export function rendererOf(canvas: HTMLCanvasElement, worker: Worker | null): Renderer {
  if (!worker) {
    const stage = new Stage(canvas);
    return (command) => stage.run(command);
  }
  const [id, offscreen] = [(lastId += 1), canvas.transferControlToOffscreen()];
  worker.postMessage([id, offscreen] satisfies WorkerMessage, [offscreen]);
  return (command) => worker.postMessage([id, command] satisfies WorkerMessage);
}
