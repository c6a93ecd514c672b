// Others' pours, let through a few times a second. In a crowd each would otherwise cost the page a
// render and a layout, for a board too small to follow pour by pour.

import type { BoardsMessage } from "./protocol/server.js";

type Boards = BoardsMessage["boards"];

/** Up to this many racers, boards are large and every pour is shown at once. */
const FEW = 3;
const PAUSE_MS = 250;
/** By now a tap has been drawn, and the next is not yet due. */
const AFTER_TAP_MS = 50;
/** How long others' pours will wait for a player's next tap. */
const BETWEEN_TAPS_MS = 450;
/** How long they will wait for the end of a drag. */
const DRAG_MS = 750;

export class BoardBatcher {
  readonly #show: (boards: Boards) => void;
  /** The latest for each seat. */
  readonly #held = new Map<number, Boards[number]>();
  #pause: ReturnType<typeof setTimeout> | undefined;

  constructor(show: (boards: Boards) => void) {
    this.#show = show;
  }

  take(boards: Boards, racers: number): void {
    for (const board of boards) this.#held.set(board.seat, board);
    if (racers <= FEW) this.flush();
    else if (this.#pause === undefined) this.#release();
  }

  /** A tap that lands during a batch is drawn late, so batches follow a quick player's taps. */
  tapped(): void {
    this.#wait(AFTER_TAP_MS, () => {
      this.#wait(BETWEEN_TAPS_MS, () => this.#release());
      this.flush();
    });
  }

  /** A batch would jolt what is dragged, and delay its drop, which counts as a tap. */
  dragged(): void {
    this.#wait(DRAG_MS, () => this.#release());
  }

  /** Shows what is held, as before news that must not overtake it. */
  flush(): void {
    const boards = [...this.#held.values()];
    this.#held.clear();
    if (boards.length > 0) this.#show(boards);
  }

  #release(): void {
    this.#pause = undefined;
    if (this.#held.size > 0) this.#wait(PAUSE_MS, () => this.#release());
    this.flush();
  }

  #wait(ms: number, then: () => void): void {
    clearTimeout(this.#pause);
    this.#pause = setTimeout(then, ms);
  }
}
