// The sound of a move's waves.

import type { Wave } from "decant-client/blocks";
import { chime, type Note } from "../device/feedback";
import { scheduleOf } from "./board/timing";

/** A pentatonic scale, so that any of its notes sound well together. */
const SCALE = [523, 587, 659, 784, 880, 1047, 1175, 1319, 1568, 1760, 2093];
const MOST_NOTES = 5;

/** Each wave of a combo starts higher, and each of its lines adds a note. */
export function chimesOf(waves: Wave[], combo: number): Note[] {
  const schedule = scheduleOf(waves);
  return waves.flatMap(({ lines }, index) => {
    const first = Math.min(combo - waves.length + index, SCALE.length - MOST_NOTES);
    const pitches = SCALE.slice(first, first + Math.min(2 + lines.length, MOST_NOTES));
    return chime(pitches, (schedule[index] ?? 0) / 1000, 0.06);
  });
}
