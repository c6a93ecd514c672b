// Draws the boards that animate, on a thread that the page's rendering can't hold up.

import { type DrawCommand, Stage } from "./stage";

/** A stage's number, and first its canvas, then its commands. */
export type WorkerMessage = [id: number, OffscreenCanvas | DrawCommand];

const stages = new Map<number, Stage>();

addEventListener("message", ({ data: [id, message] }: MessageEvent<WorkerMessage>) => {
  if (message instanceof OffscreenCanvas) {
    stages.set(id, new Stage(message));
  } else {
    stages.get(id)?.run(message);
    if (message.type === "close") stages.delete(id);
  }
});

// The page hears of the error, and draws its boards itself.
if (!("requestAnimationFrame" in globalThis && new OffscreenCanvas(1, 1).getContext("2d"))) {
  throw new Error("This browser's workers can't draw");
}
