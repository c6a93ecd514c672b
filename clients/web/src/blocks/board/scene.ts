// The animation. It is given only positions, and derives what happened from their difference, so
// input never waits for it, and a rival's or a replay's grid clears as the player's own does.

import {
  afterHits,
  type Cell,
  cellsOf,
  type Effect,
  EMPTY,
  filledCells,
  type Grid,
  handOf,
  isSameCell,
  judge,
  type Place,
  type Position,
  sizeOf,
  symbolAt,
  type Wave,
} from "decant-client/blocks";
import type { BlocksPuzzle } from "decant-client/protocol/server";
import type { Layout } from "./layout";
import { fallMs, HIT_MS, LAND_MS, scheduleOf } from "./timing";

export interface Point {
  x: number;
  y: number;
}

/** What the player holds. */
export interface Hold {
  selected: number | null;
  /** The middle of that piece, while it is dragged. */
  drag: Point | null;
}

/** What fills a cell, or is on its way between two. */
export interface Tile {
  symbol: string;
  cell: Cell;
  scale: number;
}

/** A cell that a line is hitting. */
export interface Burst {
  symbol: string;
  cell: Cell;
  /** From 0 to 1. */
  progress: number;
  /** Whether anything breaks off. */
  sparks: boolean;
}

/** A piece, by its middle and the side of its blocks. */
interface Pose extends Point {
  unit: number;
}

export interface Figure extends Pose {
  piece: number;
  /** It is not in hand yet. */
  waiting: boolean;
  aloft: boolean;
}

export interface Frame {
  tiles: Tile[];
  bursts: Burst[];
  figures: Figure[];
  moving: boolean;
}

type Whereabouts = "tray" | "lifted" | "dragged" | "grid";

interface Flight {
  to: Whereabouts;
  from: Pose;
  start: number;
  /** Where it was last drawn. */
  pose: Pose;
}

const CHANGE_MS = 160;
/** A player who is aiming the next piece needs the true grid, so time runs this much faster. */
const HURRY = 3;
const LIFTED_SCALE = 1.15;

export class Scene {
  #puzzle: BlocksPuzzle;
  readonly #flights = new Map<number, Flight>();
  #position: Position | null = null;
  #before: Grid = [];
  /** The move that led from `#before`, if one did. */
  #effect: Effect | null = null;
  /** How far its showing has got. */
  #elapsed = Infinity;
  #clock = 0;

  constructor(puzzle: BlocksPuzzle) {
    this.#puzzle = puzzle;
  }

  /** Each snapshot brings the puzzle again, and one comes just as a winning move's waves begin. */
  setPuzzle(puzzle: BlocksPuzzle): void {
    this.#puzzle = puzzle;
  }

  /** Cuts short whatever is still being shown. `last` is the latest move, where that is known. */
  show(position: Position, last: Place | undefined, now: number): void {
    const old = this.#position;
    this.#position = position;
    if (!old || isSame(old, position)) return;
    this.#effect = explain(this.#puzzle, old, position, last);
    [this.#before, this.#elapsed, this.#clock] = [old.grid, 0, now];
  }

  frame(
    layout: Layout,
    hold: Hold,
    now: number,
    manner: { still: boolean; hurry: boolean },
  ): Frame {
    this.#elapsed += Math.max(0, now - this.#clock) * (manner.hurry ? HURRY : 1);
    this.#clock = now;
    if (manner.still) this.#elapsed = Infinity;
    const changing = this.#effect ? this.#move(this.#effect) : this.#change();
    const resting = { tiles: tilesOf(this.#position?.grid ?? []), bursts: [] };
    const figures = this.#figures(layout, hold, manner.still ? Infinity : now);
    const flying = [...this.#flights.values()].some(({ start }) => now - start < LAND_MS);
    return { ...(changing ?? resting), figures, moving: changing !== null || flying };
  }

  #move({ waves }: Effect): Pick<Frame, "tiles" | "bursts"> | null {
    if (this.#elapsed < LAND_MS) return { tiles: tilesOf(this.#before), bursts: [] };
    const schedule = scheduleOf(waves);
    const index = schedule.findLastIndex((start) => start <= this.#elapsed);
    const [wave, since] = [waves[index], this.#elapsed - (schedule[index] ?? 0)];
    if (!wave) return null;
    return since < HIT_MS
      ? hitting(wave, since / HIT_MS)
      : { tiles: falling(wave, (since - HIT_MS) / fallMs(wave)), bursts: [] };
  }

  /** For undo, restart and moves that came together: what went shrinks, and what came grows. */
  #change(): Pick<Frame, "tiles" | "bursts"> | null {
    const [before, after = []] = [this.#before, this.#position?.grid];
    if (this.#elapsed >= CHANGE_MS) return null;
    const grown = easeOut(this.#elapsed / CHANGE_MS);
    const changed = ({ cell }: Tile): boolean => symbolAt(before, cell) !== symbolAt(after, cell);
    const gone = tilesOf(before).filter(changed);
    const tiles = [
      ...gone.map((tile) => ({ ...tile, scale: 1 - grown })),
      ...tilesOf(after).map((tile) => (changed(tile) ? { ...tile, scale: grown } : tile)),
    ];
    return { tiles, bursts: [] };
  }

  #figures(layout: Layout, { selected, drag }: Hold, now: number): Figure[] {
    const position = this.#position;
    if (!position) return [];
    const hand = handOf(this.#puzzle, position);
    const landing = this.#elapsed < LAND_MS ? this.#effect?.place : undefined;
    return layout.slots.flatMap(({ target, unit }, piece) => {
      const placed = position.placed.includes(piece);
      if (placed && landing?.[0] !== piece) return [];
      const home = { x: target.left + target.width / 2, y: target.top + target.height / 2, unit };
      let [to, goal]: [Whereabouts, Pose] = ["tray", home];
      if (placed && landing) [to, goal] = ["grid", this.#poseAt(layout, landing)];
      else if (piece === selected && drag) [to, goal] = ["dragged", { ...drag, unit: layout.cell }];
      else if (piece === selected) [to, goal] = ["lifted", { ...home, unit: unit * LIFTED_SCALE }];
      const pose = this.#fly(piece, to, goal, home, now);
      const aloft = to !== "tray" || pose !== goal;
      return { ...pose, piece, aloft, waiting: !placed && !hand.includes(piece) };
    });
  }

  /** A piece eases to each new whereabouts, and from then on keeps up with it exactly. */
  #fly(piece: number, to: Whereabouts, goal: Pose, home: Pose, now: number): Pose {
    let flight = this.#flights.get(piece) ?? {
      to: "tray",
      from: home,
      start: -Infinity,
      pose: home,
    };
    if (flight.to !== to) {
      flight = { ...flight, to, from: flight.pose, start: now === Infinity ? -Infinity : now };
    }
    // It has begun in its first frame, which is the answer to the touch.
    const share = easeOut(0.1 + (now - flight.start) / LAND_MS);
    const { from } = flight;
    const between = (key: keyof Pose): number => from[key] + (goal[key] - from[key]) * share;
    const pose = share < 1 ? { x: between("x"), y: between("y"), unit: between("unit") } : goal;
    this.#flights.set(piece, { ...flight, pose });
    return pose;
  }

  #poseAt({ grid, cell }: Layout, [piece, row, col]: Place): Pose {
    const [rows, cols] = sizeOf(this.#puzzle.pieces[piece]?.shape ?? []);
    const [x, y] = [grid.left + (col + cols / 2) * cell, grid.top + (row + rows / 2) * cell];
    return { x, y, unit: cell };
  }
}

function isSame(a: Position, b: Position): boolean {
  return a.grid.join() === b.grid.join() && a.placed.join() === b.placed.join();
}

/** The one move that leads from a position to another, if there is one. */
function explain(puzzle: BlocksPuzzle, from: Position, to: Position, last?: Place): Effect | null {
  const piece = to.placed.at(-1);
  if (piece === undefined || to.placed.length !== from.placed.length + 1) return null;
  for (const place of last ? [last] : cellsOf(from.grid).map((cell): Place => [piece, ...cell])) {
    const effect = judge(puzzle, from, place);
    if (typeof effect !== "string" && effect.grid.join() === to.grid.join()) return effect;
  }
  return null;
}

function tilesOf(grid: Grid): Tile[] {
  return filledCells(grid).map((cell) => ({ symbol: symbolAt(grid, cell), cell, scale: 1 }));
}

/** The line flashes, and then what goes shrinks away, from one end to the other. */
function hitting({ grid, hits }: Wave, progress: number): Pick<Frame, "tiles" | "bursts"> {
  const tiles = tilesOf(afterHits(grid, hits));
  const bursts = hits.map(({ cell, before, after }, index): Burst => {
    const own = clamp(progress * 1.3 - (0.3 * index) / hits.length);
    const scale = own < 0.25 ? 1 + own * 0.4 : 1.1 * (1 - ((own - 0.25) / 0.75) ** 2);
    if (after === EMPTY) tiles.push({ symbol: before, cell, scale });
    return { symbol: before, cell, progress: own, sparks: after !== before };
  });
  return { tiles, bursts };
}

function falling({ grid, hits, falls }: Wave, progress: number): Tile[] {
  const drop = progress ** 2 * Math.max(...falls.map(({ from, to }) => to[0] - from[0]));
  return tilesOf(afterHits(grid, hits)).map((tile) => {
    const fall = falls.find(({ from }) => isSameCell(from, tile.cell));
    return fall ? { ...tile, cell: [Math.min(fall.from[0] + drop, fall.to[0]), fall.to[1]] } : tile;
  });
}

function clamp(share: number): number {
  return Math.max(0, Math.min(1, share));
}

function easeOut(share: number): number {
  return 1 - (1 - clamp(share)) ** 3;
}
