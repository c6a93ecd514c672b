// Animation, derived from the difference between one board and the next. The game never waits for
// it: a new pour cuts short any older one that is in its way.

import type { Board, Color } from "decant-client/protocol/server";
import { type Run, runsOf } from "decant-client/tubes";
import type { Layout, Slot } from "./layout";
import { spillAngle } from "./liquid";

/**
 * One tube in one frame. Its runs may hold fractions of a unit. While it stays the same it is the
 * same object, and so are its runs, so a painter can tell at no cost what has changed.
 */
export interface Figure {
  /** The middle of its mouth, about which it turns. */
  x: number;
  y: number;
  angle: number;
  height: number;
  runs: Run[];
  /** From 1 down to 0 after liquid has landed in it. */
  ripple: number;
  /** Whether liquid is still on its way in or out. */
  busy: boolean;
  aloft: boolean;
}

/** Liquid in the air, or under the unit rule a ball. */
export interface Stream {
  color: Color | null;
  x: number;
  top: number;
  bottom: number;
  /** From 0 to 1. */
  progress: number;
}

export interface Frame {
  figures: Figure[];
  streams: Stream[];
  /** Whether another frame must follow. */
  moving: boolean;
}

interface Manner {
  selected: number | null;
  balls: boolean;
  still: boolean;
  /** Pours take half the time. */
  swift?: boolean;
}

interface Flow {
  from: number;
  to: number;
  units: number;
  color: Color | null;
  start: number;
}

/** A tube's displacement from its slot. */
interface Pose {
  x: number;
  y: number;
  angle: number;
  speed: number;
  shakenAt: number;
  filledAt: number;
}

const TRAVEL_MS = 170;
const POUR_MS = 330;
const BALL_MS = 300;
const SHAKE_MS = 500;
const RIPPLE_MS = 650;
/** The lift's spring, for a mass of 1. */
const [STIFFNESS, DAMPING] = [350, 28];
/** A tube covers two thirds of the way to its place in this time. */
const EASE_MS = 48;

/** The one pour that turns a board into another, if there is just one. */
export function difference(before: Board, after: Board): Omit<Flow, "start"> | null {
  const growth = after.map((tube, index) => tube.length - (before[index]?.length ?? 0));
  const [from, to] = [growth.findIndex((n) => n < 0), growth.findIndex((n) => n > 0)];
  const units = growth[to];
  if (!units || growth[from] !== -units || growth.filter(Boolean).length !== 2) return null;
  const moved = runsOf(after[to]?.slice(-units) ?? []);
  return moved.length === 1 ? { from, to, units, color: moved[0]?.color ?? null } : null;
}

export class Scene {
  #board: Board = [];
  #runs: Run[][] = [];
  #figures: Figure[] = [];
  #flows: Flow[] = [];
  #poses: Pose[] = [];
  #time = 0;

  show(board: Board, now: number, animate: boolean): void {
    const before = this.#board;
    this.#board = board;
    this.#runs = board.map((tube, index) => {
      const old = before[index];
      const same = old?.length === tube.length && tube.every((unit, at) => unit === old[at]);
      return (same ? this.#runs[index] : undefined) ?? runsOf(tube);
    });
    // A hidden unit's colour arriving moves nothing, and mustn't cut a pour short.
    if (board.every((tube, index) => tube.length === before[index]?.length)) return;
    const flow = animate ? difference(before, board) : null;
    const clear = (old: Flow): boolean =>
      [old.from, old.to].every((tube) => tube !== flow?.from && tube !== flow?.to);
    this.#flows = flow ? [...this.#flows.filter(clear), { ...flow, start: now }] : [];
  }

  shake(tube: number, now: number): void {
    this.#pose(tube).shakenAt = now;
  }

  /** Advances to `now`. */
  frame(layout: Layout, now: number, { selected, balls, still, swift }: Manner): Frame {
    // After a pause, go on as if one frame had passed.
    const haste = swift ? 2 : 1;
    const step = haste * (now - this.#time > 100 ? 16 : Math.max(0, now - this.#time));
    this.#time = now;
    const { tubeWidth: width, unitHeight } = layout;
    const progress = ({ start }: Flow): number => {
      const age = haste * (now - start);
      return Math.max(0, balls ? age / BALL_MS : (age - TRAVEL_MS) / POUR_MS);
    };
    this.#flows = this.#flows.filter((flow) => progress(flow) < 1);
    let moving = this.#flows.length > 0;

    const figures = layout.slots.map((slot, index): Figure => {
      const pose = this.#pose(index);
      const flow = this.#flows.find(({ from, to }) => from === index || to === index);
      const runs = (flow ? undefined : this.#runs[index]) ?? runsOf(this.#board[index] ?? []);
      const target = flow?.from === index && !balls ? layout.slots[flow.to] : undefined;
      const toCome = flow ? flow.units * (balls ? 1 : 1 - progress(flow)) : 0;
      const top = runs.at(-1);
      if (flow?.to === index && top) {
        top.units -= toCome;
        if (progress(flow) > 0) pose.filledAt = now;
      }
      if (flow && target) {
        if (top?.color === flow.color) top.units += toCome;
        else runs.push({ color: flow.color, units: toCome });
      }

      // A tube lags behind its goal, so aim a little ahead, or the liquid would leave the lip.
      const lead = Math.min(toCome, ((flow?.units ?? 0) * EASE_MS) / POUR_MS);
      const share = ((volume(runs) - lead) * unitHeight) / slot.height;
      const rest = { x: 0, y: index === selected ? -0.42 * width : 0, angle: 0 };
      const goal = target ? pouringPose(layout, slot, target, share) : rest;
      const settled = approach(pose, goal, still ? Infinity : step);
      const shake = Math.max(0, 1 - (now - pose.shakenAt) / SHAKE_MS);
      const ripple = Math.max(0, 1 - (now - pose.filledAt) / RIPPLE_MS);
      moving ||= !settled || shake > 0 || ripple > 0;
      const figure = {
        x: slot.x + pose.x + 6 * shake * Math.sin(shake * 8 * Math.PI),
        y: slot.y + pose.y,
        angle: pose.angle,
        height: slot.height,
        runs,
        ripple,
        busy: flow !== undefined,
        aloft: pose.angle !== 0,
      };
      const old = this.#figures[index];
      return old && unchanged(old, figure) ? old : figure;
    });
    this.#figures = figures;

    const streams = this.#flows.flatMap((flow): Stream[] => {
      const [source, target, part] = [figures[flow.from], figures[flow.to], progress(flow)];
      if (!source || !target || (part === 0 && !balls)) return [];
      const surface = ({ y, height, runs }: Figure): number =>
        y + height - volume(runs) * unitHeight;
      const common = { color: flow.color, progress: part, bottom: surface(target) };
      if (!balls) {
        const side = Math.sign(source.angle) * (width / 2);
        const [x, y] = [side * Math.cos(source.angle), side * Math.sin(source.angle)];
        return [{ ...common, x: source.x + x, top: source.y + y }];
      }
      // Up out of one tube, across, and down into the other.
      const leg = (n: number): number => Math.min(1, Math.max(0, part * 3 - n));
      const [out, over] = [source.y - width * 0.2, target.y - width * 0.2];
      const start = surface(source);
      const y = start + (out - start) * leg(0) + (over - out) * leg(1);
      const bottom = y + (common.bottom - over) * leg(2) ** 2;
      return [{ ...common, x: source.x + (target.x - source.x) * leg(1), top: bottom, bottom }];
    });
    return { figures, streams, moving };
  }

  #pose(tube: number): Pose {
    const never = -Infinity;
    this.#poses[tube] ??= { x: 0, y: 0, angle: 0, speed: 0, shakenAt: never, filledAt: never };
    return this.#poses[tube];
  }
}

function unchanged(a: Figure, b: Figure): boolean {
  const placed = a.x === b.x && a.y === b.y && a.angle === b.angle && a.height === b.height;
  return placed && a.runs === b.runs && a.ripple === b.ripple;
}

export function volume(runs: Run[]): number {
  return runs.reduce((sum, run) => sum + run.units, 0);
}

type Goal = Pick<Pose, "x" | "y" | "angle">;

/** Puts a tube's lip over another's mouth, tilted just enough to spill. */
function pouringPose(layout: Layout, slot: Slot, target: Slot, share: number): Goal {
  const width = layout.tubeWidth;
  // It leans in from its own side, unless it would then stick out of the board.
  let side = slot.x <= target.x ? 1 : -1;
  const room = side > 0 ? target.x : layout.width - target.x;
  if (room < slot.height && room < layout.width / 2) side = -side;
  const tilt = spillAngle(width, slot.height, share);
  return {
    x: target.x - (side * width * Math.cos(tilt)) / 2 - slot.x,
    y: target.y - width * 0.3 - (width * Math.sin(tilt)) / 2 - slot.y,
    angle: side * tilt,
  };
}

/** Moves a pose towards its goal for some milliseconds. Says whether it has arrived. */
function approach(pose: Pose, goal: Goal, ms: number): boolean {
  const distance = Math.hypot(goal.x - pose.x, goal.y - pose.y, (goal.angle - pose.angle) * 100);
  if (ms === Infinity || distance + Math.abs(pose.speed) / 30 < 0.3) {
    Object.assign(pose, goal, { speed: 0 });
    return true;
  }
  if (goal.angle === 0 && pose.angle === 0) {
    // Small steps keep the spring stable when frames are late.
    for (let left = ms; left > 0; left -= 4) {
      const seconds = Math.min(left, 4) / 1000;
      pose.speed += (STIFFNESS * (goal.y - pose.y) - DAMPING * pose.speed) * seconds;
      pose.y += pose.speed * seconds;
    }
  } else {
    const part = 1 - Math.exp(-ms / EASE_MS);
    for (const key of ["x", "y", "angle"] as const) pose[key] += (goal[key] - pose[key]) * part;
    pose.speed = 0;
  }
  return false;
}
