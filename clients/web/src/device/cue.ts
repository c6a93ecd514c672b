// Sound and haptics. Sounds are synthesised, so there is nothing to download.

import { settings } from "./settings";

/** A note that slides from one pitch to another: Hz, Hz, then its start and length in seconds. */
type Note = [from: number, to: number, start: number, length: number];

const chime = (pitches: number[], start: number): Note[] =>
  pitches.map((pitch, index) => [pitch, pitch, start + index * 0.09, 0.35]);

/** Bubbles that rise in pitch, as in a filling bottle. They begin when the stream does. */
const GLUG = [0, 1, 2, 3, 4].map((i): Note => [260 + i * 45, 520 + i * 90, 0.17 + i * 0.055, 0.07]);

const CUES = {
  lift: { notes: [[620, 760, 0, 0.06]], buzz: [8] },
  pour: { notes: GLUG, buzz: [18] },
  complete: { notes: [...GLUG, ...chime([784, 1175], 0.48)], buzz: [18, 70, 28] },
  refuse: { notes: [[190, 130, 0, 0.14]], buzz: [45] },
  undo: { notes: [[520, 340, 0, 0.1]], buzz: [8] },
  tick: { notes: [[587, 587, 0, 0.12]], buzz: [10] },
  go: { notes: [[880, 880, 0, 0.35]], buzz: [40] },
  win: { notes: chime([523, 659, 784, 1047, 1319], 0.6), buzz: [30, 60, 30, 60, 110] },
} satisfies Record<string, { notes: Note[]; buzz: number[] }>;

const VOLUME = 0.12;

let audio: AudioContext | undefined;

export function cue(name: keyof typeof CUES): void {
  // Browsers refuse both, noisily, until the page has been touched.
  if ("userActivation" in navigator && !navigator.userActivation.hasBeenActive) return;
  if (settings.state.haptics && "vibrate" in navigator) navigator.vibrate(CUES[name].buzz);
  if (!settings.state.sound || !("AudioContext" in window)) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => undefined);
  for (const note of CUES[name].notes) play(audio, note);
}

function play(audio: AudioContext, [from, to, delay, length]: Note): void {
  const start = audio.currentTime + delay;
  const [tone, level] = [audio.createOscillator(), audio.createGain()];
  tone.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + length);
  level.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(VOLUME, start + 0.01)
    .exponentialRampToValueAtTime(0.001, start + length);
  tone.connect(level).connect(audio.destination);
  tone.start(start);
  tone.stop(start + length);
}
