// Numbers and sentences as people read them.

/** 1:05, or with `precise` 1:05.27. */
export function formatTime(ms: number, precise = false): string {
  const two = (n: number): string => String(Math.floor(n)).padStart(2, "0");
  const whole = `${Math.floor(ms / 60_000)}:${two((ms / 1000) % 60)}`;
  return precise ? `${whole}.${two((ms % 1000) / 10)}` : whole;
}

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };

export function ordinal(place: number): string {
  return `${place}${SUFFIXES[ORDINALS.select(place)] ?? "th"}`;
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** The server's messages may lack a capital and a full stop. */
export function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.!?]$/.test(text) ? "" : ".");
}
