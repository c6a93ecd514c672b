// One canvas, its animation, and the loop that draws the one on the other. It needs no document,
// so it runs in a worker as well as in the page.

import type { Board } from "decant-client/protocol/server";
import { Surface } from "../../games/drawing/surface";
import type { Layout } from "./layout";
import { Painter } from "./paint";
import { Scene } from "./scene";
import type { Look, Status } from "./tube";

/** What changes seldom. */
interface Setting {
  type: "set";
  layout: Layout;
  look: Look;
  /** Pixels to each of the layout's. */
  scale: number;
}

interface Position {
  type: "show";
  tubes: Board;
  statuses: Status[];
  selected: number | null;
  still: boolean;
}

export type DrawCommand = Setting | Position | { type: "shake"; tube: number } | { type: "close" };

export class Stage {
  readonly #surface: Surface;
  readonly #scene = new Scene();
  #setting: Setting | null = null;
  #position: Position | null = null;
  #painter: Painter | null = null;

  constructor(canvas: HTMLCanvasElement | OffscreenCanvas) {
    this.#surface = new Surface(canvas, this.#draw, () => (this.#painter = null));
  }

  run(command: DrawCommand): void {
    switch (command.type) {
      case "set":
        [this.#setting, this.#painter] = [command, null];
        break;
      case "show":
        this.#position = command;
        this.#scene.show(command.tubes, performance.now(), !command.still);
        break;
      case "shake":
        this.#scene.shake(command.tube, performance.now());
        break;
      case "close":
        this.#setting = null;
    }
    this.#surface.askForFrame();
  }

  readonly #draw = (now: number): void => {
    if (!this.#setting || !this.#position) return;
    const { layout, look } = this.#setting;
    const { statuses, selected, still } = this.#position;
    const manner = { selected, still, balls: look.balls, swift: look.pour === "swift" };
    const frame = this.#scene.frame(layout, now, manner);
    this.#painter ??= this.#newPainter(this.#setting, still);
    this.#painter?.paint(frame, statuses, now);
    if (frame.moving) this.#surface.askForFrame();
  };

  #newPainter({ layout, look, scale }: Setting, still: boolean): Painter | null {
    const pen = this.#surface.blank(layout, scale);
    return pen && new Painter(pen, layout, look, !still && "OffscreenCanvas" in globalThis);
  }
}
