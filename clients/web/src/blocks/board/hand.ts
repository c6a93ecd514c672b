// The player's hand: picking a piece up, aiming it and letting it go, by any means. It draws what
// it holds directly, so that a drag renders nothing.

import { Store } from "decant-client";
import {
  act,
  type Cell,
  combos,
  type Game,
  handOf,
  type Illegal,
  judge,
  movesLeft,
  type Place,
} from "decant-client/blocks";
import { giveFeedback } from "../../device/feedback";
import { prefersStillness } from "../../device/settings";
import { t } from "../../text/translate";
import { announce } from "../../ui/Announcer";
import {
  describeAim,
  describeIllegal,
  describeLastMove,
  describeLeft,
  sentences,
} from "../describe";
import { chimesOf } from "../sounds";
import { placesOver } from "./aim";
import type { Preview } from "./paint";
import type { Point } from "./scene";
import type { DrawCommand } from "./stage";

/** What the hand plays on. */
export interface Table {
  game: Game;
  predicts: boolean;
  closed: boolean;
  onAct: (action: { place: Place }) => Illegal | null;
  draw: (command: DrawCommand) => void;
}

interface HandState {
  selected: number | null;
  /** What to do next, or why something didn't work. */
  note: string | null;
}

export class Hand extends Store<HandState> {
  #table: Table;
  #preview: Preview | null = null;

  constructor(table: Table) {
    super({ selected: null, note: null });
    this.#table = table;
  }

  get game(): Game {
    return this.#table.game;
  }

  /** The place that is previewed. */
  get aim(): Place | null {
    return this.#preview?.place ?? null;
  }

  /** A game that has changed under the hand, as on another device, empties it. */
  sitAt(table: Table): void {
    const changed = table.game.placed.join() !== this.game.placed.join();
    this.#table = table;
    if (this.state.selected !== null && (changed || table.closed)) this.putDown();
  }

  /** Gives whether it could. */
  pickUp(piece: number): boolean {
    const { game, closed, predicts } = this.#table;
    if (closed || !game.puzzle.pieces[piece] || game.placed.includes(piece)) return false;
    if (predicts && !handOf(game.puzzle, game).includes(piece)) {
      this.refuse("not_in_hand");
      return false;
    }
    this.#hold(piece, null, null);
    giveFeedback("lift");
    return true;
  }

  putDown(): void {
    this.#hold(null, null, null);
  }

  prompt(step: "pick" | "aim" | "confirm"): void {
    if (!this.#table.closed) this.set({ note: t("blocks-prompt", { step }) });
  }

  refuse(why: Illegal): void {
    const note = describeIllegal(why);
    this.set({ note });
    giveFeedback("refuse");
    announce(note);
  }

  /** Previews a place, or none. `drag` is where the piece is, if it has left the tray. */
  aimAt(place: Place | null, drag: Point | null = null): void {
    const same = place?.join() === this.aim?.join();
    if (same && !drag) return;
    this.#hold(this.state.selected, same ? this.#preview : place && this.#foresee(place), drag);
  }

  /** Previews the way to lay the piece over a cell. */
  aimOver(cell: Cell | null): void {
    const { selected } = this.state;
    if (selected !== null) this.aimAt((cell && placesOver(this.game, selected, cell)[0]) ?? null);
  }

  /** Says what is previewed, for someone who can't see it. */
  tellAim(): void {
    const effect = this.aim && judge(this.game.puzzle, this.game, this.aim);
    if (typeof effect === "string") announce(describeIllegal(effect));
    else if (effect) announce(describeAim(effect.place, effect.waves[0]));
  }

  /**
   * A tap on a cell. It places the piece only where the player can't have meant anywhere else: at
   * the place that they had `seen` previewed, or at the only one that covers the cell. Under a move
   * limit a slip can't be mended, so they always see it first.
   */
  tap(cell: Cell, seen: Place | null): void {
    const { selected } = this.state;
    const [place, ...others] = selected === null ? [] : placesOver(this.game, selected, cell);
    const plain = others.length === 0 && movesLeft(this.game) === Infinity;
    if (selected === null) {
      this.prompt("pick");
    } else if (!place) {
      this.refuse("cell_occupied");
    } else if (plain || place.join() === seen?.join()) {
      this.place(place);
    } else {
      this.aimAt(place);
      if (this.#preview?.legal) this.prompt("confirm");
      this.tellAim();
    }
  }

  /** A piece that is refused goes back to the tray. */
  place(place: Place): void {
    const { game, predicts, onAct, draw } = this.#table;
    const next = predicts ? act(game, { place }) : null;
    const played = typeof next === "string" ? null : next;
    // On a slow phone, a move that waited for the render would often miss the next frame.
    const still = prefersStillness();
    if (played)
      draw({ type: "show", grid: played.grid, placed: played.placed, last: place, still });
    this.putDown();
    const why = onAct({ place });
    if (why) {
      draw({ type: "show", grid: game.grid, placed: game.placed, still });
      this.refuse(why);
    } else if (played) {
      this.#table = { ...this.#table, game: played };
      giveFeedback("place", chimesOf(played.line.at(-1)?.waves ?? [], combos(played).at(-1) ?? 0));
      announce(sentences(describeLastMove(played), describeLeft(played)));
    }
  }

  #hold(selected: number | null, preview: Preview | null, drag: Point | null): void {
    const changed = selected !== this.state.selected || preview !== this.#preview;
    this.#preview = preview;
    this.#table.draw({ type: "hold", selected, preview, drag });
    const stale = selected === null || changed;
    const note = preview?.legal === false ? describeIllegal("hits_kept_color") : null;
    if (selected !== this.state.selected || (stale && note !== this.state.note)) {
      this.set({ selected, note });
    }
  }

  #foresee(place: Place): Preview {
    const { game, predicts } = this.#table;
    if (!predicts) return { place, hits: [], legal: true };
    const { puzzle } = game;
    // A move that would hit the kept colour still shows its lines, so that the player sees why.
    const effect = judge({ ...puzzle, rules: { ...puzzle.rules, keep: null } }, game, place);
    const hits = typeof effect === "string" ? [] : (effect.waves[0]?.hits ?? []);
    const legal = typeof judge(puzzle, game, place) !== "string";
    return { place, hits: hits.map(({ cell }) => cell), legal };
  }
}
