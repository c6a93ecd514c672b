// A worker's side of drawing, on a thread that the page's rendering can't hold up.

import type { NewStage, Stage } from "./surface";

/** A stage's number, and first its canvas, then its commands. */
export type WorkerMessage<Command> = [id: number, OffscreenCanvas | Command | { type: "close" }];

export function serveStages<Command extends { type: string }>(newStage: NewStage<Command>): void {
  const stages = new Map<number, Stage<Command>>();
  addEventListener("message", ({ data: [id, message] }: MessageEvent<WorkerMessage<Command>>) => {
    if (message instanceof OffscreenCanvas) {
      stages.set(id, newStage(message));
    } else {
      stages.get(id)?.run(message);
      if (message.type === "close") stages.delete(id);
    }
  });

  // The page hears of the error, and draws its boards itself.
  if (!("requestAnimationFrame" in globalThis && new OffscreenCanvas(1, 1).getContext("2d"))) {
    throw new Error("This browser's workers can't draw");
  }
}
