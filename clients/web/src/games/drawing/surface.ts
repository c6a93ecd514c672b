// A canvas that is drawn at most once a frame. It needs no document.

import type { Size } from "../../ui/useSize";

export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

export class Surface {
  readonly #canvas: HTMLCanvasElement | OffscreenCanvas;
  readonly #draw: (now: number) => void;
  #pen: Pen | null = null;
  #awaitsFrame = false;

  /** A browser that is short of memory may wipe a canvas. Then `onWiped` is called, and `draw`. */
  constructor(
    canvas: HTMLCanvasElement | OffscreenCanvas,
    draw: (now: number) => void,
    onWiped: () => void,
  ) {
    [this.#canvas, this.#draw] = [canvas, draw];
    canvas.addEventListener("contextrestored", () => {
      onWiped();
      this.askForFrame();
    });
  }

  askForFrame(): void {
    if (this.#awaitsFrame) return;
    this.#awaitsFrame = true;
    requestAnimationFrame((now) => {
      this.#awaitsFrame = false;
      this.#draw(now);
    });
  }

  /** Sizing a canvas clears it, so call this only in the frame that fills it again. */
  blank({ width, height }: Size, scale: number): Pen | null {
    this.#canvas.width = Math.round(width * scale);
    this.#canvas.height = Math.round(height * scale);
    // Firefox throws if a worker asks a canvas for its context twice.
    return (this.#pen ??= this.#canvas.getContext("2d"));
  }
}

/** Draws one board on a canvas. Its last command is `close`. */
export interface Stage<Command> {
  run: (command: Command | { type: "close" }) => void;
}

export type NewStage<Command> = (canvas: HTMLCanvasElement | OffscreenCanvas) => Stage<Command>;
