// Chooses the thread that draws a game's boards: its worker, or failing that the page's own.

import { Store } from "decant-client";
import type { WorkerMessage } from "./serve";
import type { NewStage, Stage } from "./surface";

export type Renderer<Command> = Stage<Command>["run"];

/** The worker is null where there can't be one, and once it has failed to load or to draw. */
export class DrawingThread<Command> extends Store<{ worker: Worker | null }> {
  readonly #newStage: NewStage<Command>;
  #lastId = 0;

  constructor(newStage: NewStage<Command>) {
    super({ worker: null });
    this.#newStage = newStage;
  }

  start(newWorker: () => Worker): void {
    if (!("OffscreenCanvas" in globalThis)) return;
    const worker = newWorker();
    worker.onerror = () => {
      worker.terminate();
      this.set({ worker: null });
    };
    this.set({ worker });
  }

  /** A canvas given to the worker can't be had back. Commands wait for a worker that is loading. */
  rendererOf(canvas: HTMLCanvasElement, worker: Worker | null): Renderer<Command> {
    if (!worker) {
      const stage = this.#newStage(canvas);
      return (command) => stage.run(command);
    }
    const [id, offscreen] = [(this.#lastId += 1), canvas.transferControlToOffscreen()];
    worker.postMessage([id, offscreen] satisfies WorkerMessage<Command>, [offscreen]);
    return (command) => worker.postMessage([id, command] satisfies WorkerMessage<Command>);
  }
}
