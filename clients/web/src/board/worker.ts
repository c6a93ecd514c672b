// Draws the boards that animate, on a thread that the page's rendering can't hold up.

import { type Direction, Stage } from "./stage";

/** A stage's number, and first its canvas, then its directions. */
export type Order = [id: number, OffscreenCanvas | Direction];

const stages = new Map<number, Stage>();

addEventListener("message", ({ data: [id, order] }: MessageEvent<Order>) => {
  if (order instanceof OffscreenCanvas) {
    stages.set(id, new Stage(order));
  } else {
    stages.get(id)?.direct(order);
    if (order.type === "close") stages.delete(id);
  }
});

// The page hears of the error, and draws its boards itself.
if (!("requestAnimationFrame" in globalThis && new OffscreenCanvas(1, 1).getContext("2d"))) {
  throw new Error("This browser's workers can't draw");
}
