// The puzzle being made, with its history. The browser keeps both, so that no reload loses work.

import { Store } from "decant-client";
import type {
  BlocksPuzzle,
  GameKind,
  Move,
  Puzzle,
  TubesPuzzle,
} from "decant-client/protocol/server";
import { loadFields, saveFields } from "../../device/storage";
import { adoptBlocks, BLANK_BLOCKS } from "./blocks/edits";
import { adoptTubes, BLANK_TUBES } from "./tubes/edits";

/** Each game has its own puzzle, so that looking at the other loses nothing. */
interface Work {
  game: GameKind;
  tubes: TubesPuzzle;
  blocks: BlocksPuzzle;
}

interface DraftState {
  work: Work;
  past: Work[];
  future: Work[];
  title: string;
  /** The maker's last win, and the puzzle as it then was. */
  win: { puzzle: Puzzle; moves: Move[] } | null;
}

/** Changes a puzzle. Changes in a row with the same `gesture` are undone together. */
export type Edit<P> = (change: (puzzle: P) => P, gesture?: unknown) => void;

const STEPS_KEPT = 100;

export class Draft extends Store<DraftState> {
  #gesture: unknown;

  /** `game` is the one to begin with, if there is no draft yet. */
  constructor(game: GameKind) {
    super(load(game));
  }

  get puzzle(): Puzzle {
    return this.state.work[this.state.work.game];
  }

  /** The maker's solution, unless the puzzle has changed since. */
  get solution(): Move[] | null {
    const { win } = this.state;
    return win && isSame(win.puzzle, this.puzzle) ? win.moves : null;
  }

  get isBlank(): boolean {
    return isSame(this.puzzle, BLANK_TUBES) || isSame(this.puzzle, BLANK_BLOCKS);
  }

  readonly editTubes: Edit<TubesPuzzle> = (change, gesture) =>
    this.#step({ tubes: change(this.state.work.tubes) }, gesture);

  readonly editBlocks: Edit<BlocksPuzzle> = (change, gesture) =>
    this.#step({ blocks: change(this.state.work.blocks) }, gesture);

  chooseGame(game: GameKind): void {
    this.#step({ game });
  }

  /** Starts from another puzzle. Undo brings the draft back. */
  adopt(puzzle: Puzzle): void {
    if (puzzle.game === "blocks") this.#step({ game: "blocks", blocks: adoptBlocks(puzzle) });
    else this.#step({ game: "tubes", tubes: adoptTubes(puzzle) });
  }

  clear(): void {
    this.adopt(this.state.work.game === "blocks" ? BLANK_BLOCKS : BLANK_TUBES);
  }

  /** Gives false if there was nothing to undo. */
  undo(): boolean {
    const { work, past, future } = this.state;
    const before = past.at(-1);
    if (before) this.#save({ work: before, past: past.slice(0, -1), future: [work, ...future] });
    return before !== undefined;
  }

  redo(): boolean {
    const { work, past, future } = this.state;
    const [next, ...later] = future;
    if (next) this.#save({ work: next, past: [...past, work], future: later });
    return next !== undefined;
  }

  name(title: string): void {
    this.#save({ title });
  }

  won(moves: Move[]): void {
    this.#save({ win: { puzzle: this.puzzle, moves } });
  }

  /** Takes up what another tab has saved, which the next change here would otherwise overwrite. */
  readonly reload = (): void => this.set(load(this.state.work.game));

  #step(change: Partial<Work>, gesture?: unknown): void {
    const { work, past } = this.state;
    const next = { ...work, ...change };
    if (isSame(next, work)) return;
    const goesOn = gesture !== undefined && gesture === this.#gesture;
    this.#save({
      work: next,
      past: goesOn ? past : [...past, work].slice(-STEPS_KEPT),
      future: [],
    });
    this.#gesture = gesture;
  }

  #save(change: Partial<DraftState>): void {
    this.#gesture = undefined;
    this.set(change);
    saveFields("draft", this.state);
  }
}

function load(game: GameKind): DraftState {
  const work = { game, tubes: BLANK_TUBES, blocks: BLANK_BLOCKS };
  return loadFields<DraftState>("draft", { work, past: [], future: [], title: "", win: null });
}

function isSame(a: object, b: object): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
