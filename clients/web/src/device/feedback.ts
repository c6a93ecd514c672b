// Sound and haptics. Sounds are synthesised, so there is nothing to download.

import { cosmeticsInUse } from "./cosmetics";
import { settings } from "./settings";

/** A note that slides from one pitch to another: Hz, Hz, then its start and length in seconds. */
export type Note = [from: number, to: number, start: number, length: number];

export const chime = (pitches: number[], start: number, step = 0.09, length = 0.35): Note[] =>
  pitches.map((pitch, index) => [pitch, pitch, start + index * step, length]);

/** Bubbles that rise in pitch, as in a filling bottle. They begin when the stream does. */
const GLUG = [0, 1, 2, 3, 4].map((i): Note => [260 + i * 45, 520 + i * 90, 0.17 + i * 0.055, 0.07]);

const FEEDBACK = {
  lift: { notes: [[620, 760, 0, 0.06]], buzz: [8] },
  pour: { notes: GLUG, buzz: [18] },
  complete: { notes: [...GLUG, ...chime([784, 1175], 0.48)], buzz: [18, 70, 28] },
  place: { notes: [[300, 170, 0.05, 0.09]], buzz: [18] },
  refuse: { notes: [[190, 130, 0, 0.14]], buzz: [45] },
  undo: { notes: [[520, 340, 0, 0.1]], buzz: [8] },
  tick: { notes: [[587, 587, 0, 0.12]], buzz: [10] },
  go: { notes: [[880, 880, 0, 0.35]], buzz: [40] },
  win: { notes: chime([523, 659, 784, 1047, 1319], 0.6), buzz: [30, 60, 30, 60, 110] },
} satisfies Record<string, { notes: Note[]; buzz: number[] }>;

type Feedback = keyof typeof FEEDBACK;

/** A sound cosmetic: its voice, and the feedback for which it has a tune of its own. */
interface Pack {
  wave: OscillatorType;
  volume: number;
  tunes: Partial<Record<Feedback, Note[]>>;
}

const WATER: Pack = { wave: "sine", volume: 0.12, tunes: {} };
const PACKS: Partial<Record<string, Pack>> = {
  chimes: {
    wave: "triangle",
    volume: 0.09,
    tunes: {
      lift: chime([1568], 0),
      pour: chime([1319, 1175, 988], 0.12, 0.1, 0.7),
      complete: chime([988, 1175, 1319, 1568, 1976], 0.12, 0.1, 0.9),
      undo: chime([1175, 784], 0),
    },
  },
  arcade: {
    wave: "square",
    // A square wave sounds far louder than a sine of the same height.
    volume: 0.04,
    tunes: {
      lift: [[330, 990, 0, 0.09]],
      pour: chime([523, 392, 659, 523], 0.1, 0.06, 0.08),
      complete: [...chime([523, 659, 784], 0.1, 0.06, 0.08), ...chime([988, 1319], 0.35, 0.08)],
      undo: [[880, 220, 0, 0.15]],
    },
  },
};

let audio: AudioContext | undefined;

/** `more` is played with it, in the same voice. */
export function giveFeedback(name: Feedback, more: Note[] = []): void {
  // Browsers refuse both, noisily, until the page has been touched.
  if ("userActivation" in navigator && !navigator.userActivation.hasBeenActive) return;
  if (settings.state.haptics && "vibrate" in navigator) navigator.vibrate(FEEDBACK[name].buzz);
  if (!settings.state.sound || !("AudioContext" in window)) return;
  const context = (audio ??= new AudioContext());
  if (context.state !== "running") context.resume().catch(() => undefined);
  const pack = PACKS[cosmeticsInUse.state.sound] ?? WATER;
  // Building the notes can wait until the tap has been answered.
  setTimeout(() => {
    const notes = pack.tunes[name] ?? FEEDBACK[name].notes;
    for (const note of [...notes, ...more]) play(context, pack, note);
  });
}

function play(audio: AudioContext, { wave, volume }: Pack, [from, to, delay, length]: Note): void {
  const start = audio.currentTime + delay;
  const [tone, level] = [audio.createOscillator(), audio.createGain()];
  tone.type = wave;
  tone.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + length);
  level.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume, start + 0.01)
    .exponentialRampToValueAtTime(0.001, start + length);
  tone.connect(level).connect(audio.destination);
  tone.start(start);
  tone.stop(start + length);
}
