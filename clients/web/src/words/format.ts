// Numbers and sentences as people read them.

/** 1:05, or with `precise` 1:05.27. */
export function formatTime(ms: number, precise = false): string {
  const two = (n: number): string => String(Math.floor(n)).padStart(2, "0");
  const whole = `${Math.floor(ms / 60_000)}:${two((ms / 1000) % 60)}`;
  return precise ? `${whole}.${two((ms % 1000) / 10)}` : whole;
}

// These two run for every pour of a race, where `Intl` would cost more than the pour.

export function ordinal(place: number): string {
  const teen = Math.floor(place / 10) % 10 === 1;
  return `${place}${(teen ? undefined : ["th", "st", "nd", "rd"][place % 10]) ?? "th"}`;
}

/** 12,345. */
export function formatCount(count: number): string {
  return count < 1000 ? String(count) : count.toLocaleString("en");
}

/** A long wait, to the minute: 2d 14h, or 3h 5m. */
export function formatWait(ms: number): string {
  const minutes = Math.ceil(ms / 60_000);
  const [days, hours] = [Math.floor(minutes / 1440), Math.floor(minutes / 60) % 24];
  if (days > 0) return `${days}d ${hours}h`;
  return hours > 0 ? `${hours}h ${minutes % 60}m` : `${minutes}m`;
}

/** A challenge's id: Fri 25 Dec, or Week 53, 2026. */
export function formatPeriod(id: string): string {
  if (id.includes("-W")) return id.replace(/(\d+)-W0?(\d+)/, "Week $2, $1");
  const day = new Date(id.replace(/(\d{4})(\d\d)/, "$1-$2-"));
  const parts = { weekday: "short", day: "numeric", month: "short", timeZone: "UTC" } as const;
  return day.toLocaleDateString("en-GB", parts);
}

export function plural(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** The server's messages may lack a capital and a full stop. */
export function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.!?]$/.test(text) ? "" : ".");
}
