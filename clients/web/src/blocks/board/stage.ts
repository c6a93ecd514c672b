// One canvas, and what is shown on it. It needs no document, so it runs in a worker as well as in
// the page.

import type { Place, Position } from "decant-client/blocks";
import { Surface } from "../../games/drawing/surface";
import { Painter, type Preview, type Setting } from "./paint";
import { type Hold, Scene } from "./scene";

export interface Shown extends Position {
  /** The latest move, where that is known. */
  last?: Place;
  hint?: Place;
}

export interface Held extends Hold {
  preview: Preview | null;
}

export const NOTHING_HELD: Held = { selected: null, drag: null, preview: null };

export type DrawCommand =
  | ({ type: "set" } & Setting)
  | ({ type: "show"; still: boolean } & Shown)
  | ({ type: "hold" } & Held)
  | { type: "close" };

export class Stage {
  readonly #surface: Surface;
  #setting: Setting | null = null;
  #scene: Scene | null = null;
  #painter: Painter | null = null;
  #held = NOTHING_HELD;
  #hint: Place | null = null;
  #still = true;

  constructor(canvas: HTMLCanvasElement | OffscreenCanvas) {
    this.#surface = new Surface(canvas, this.#draw, () => (this.#painter = null));
  }

  run(command: DrawCommand): void {
    if (command.type === "set") {
      this.#scene ??= new Scene(command.puzzle);
      this.#scene.setPuzzle(command.puzzle);
      [this.#setting, this.#painter] = [command, null];
    } else if (command.type === "show") {
      [this.#hint, this.#still] = [command.hint ?? null, command.still];
      this.#scene?.show(command, command.last, performance.now());
    } else if (command.type === "hold") {
      this.#held = command;
    } else {
      this.#setting = null;
    }
    this.#surface.askForFrame();
  }

  readonly #draw = (now: number): void => {
    const [setting, held, still] = [this.#setting, this.#held, this.#still];
    if (!setting || !this.#scene) return;
    const { layout, scale } = setting;
    if (!this.#painter) {
      const pen = this.#surface.blank(layout, scale);
      const animated = layout.slots.length > 0 && "OffscreenCanvas" in globalThis;
      this.#painter = pen && new Painter(pen, setting, animated);
    }
    const frame = this.#scene.frame(layout, held, now, { still, hurry: held.preview !== null });
    this.#painter?.paint(frame, held.preview, this.#hint);
    if (frame.moving) this.#surface.askForFrame();
  };
}
