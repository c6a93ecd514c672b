// Numbers, dates and sentences as people read them.

import { locale, t } from "./translate";

const DAY_MS = 86_400_000;
const WEEK = /^(\d+)-W(\d+)$/;

const formatters = new Map<string, unknown>();

/** Making one of `Intl`'s formatters costs far more than using it. */
function kept<T>(name: string, make: () => T): T {
  if (!formatters.has(locale + name)) formatters.set(locale + name, make());
  return formatters.get(locale + name) as T;
}

/** 1:05, or with `precise` 1:05.27. */
export function formatTime(ms: number, precise = false): string {
  const two = (n: number): string => String(Math.floor(n)).padStart(2, "0");
  const whole = `${Math.floor(ms / 60_000)}:${two((ms / 1000) % 60)}`;
  const point = kept("point", () => formatCount(0.5, 1).replace(/\d/g, ""));
  return precise ? whole + point + two((ms % 1000) / 10) : whole;
}

export function ordinal(place: number): string {
  const ordinals = kept("ordinals", () => new Intl.PluralRules(locale, { type: "ordinal" }));
  return t("ordinal", { place, form: ordinals.select(place) });
}

/** 12,345. */
export function formatCount(count: number, decimals = 0): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return count.toLocaleString(locale, digits);
}

export function countMoves(moves: number): string {
  return t("moves", { moves });
}

export function countCoins(coins: number): string {
  return t("coins", { coins });
}

/** A finishing time, or that there is none. */
export function formatFinish(ms: number | null): string {
  return ms === null ? t("unfinished") : formatTime(ms, true);
}

/** A long wait, to the minute: 2d 14h, or 3h 5m. */
export function formatWait(ms: number): string {
  const all = Math.ceil(ms / 60_000);
  const [days, hours, minutes] = [Math.floor(all / 1440), Math.floor(all / 60) % 24, all % 60];
  if (days > 0) return t("wait-days", { days, hours });
  return hours > 0 ? t("wait-hours", { hours, minutes }) : t("wait-minutes", { minutes });
}

/** A challenge's id: Fri 25 Dec, or Week 53, 2026. */
export function formatPeriod(id: string): string {
  const [, year, week] = WEEK.exec(id) ?? [];
  if (year) return t("period-week", { week: Number(week), year });
  const day = new Date(id.replace(/(\d{4})(\d\d)/, "$1-$2-"));
  const parts = { weekday: "short", day: "numeric", month: "short", timeZone: "UTC" } as const;
  return day.toLocaleDateString(locale, parts);
}

/** The id of the ISO week before one. */
export function weekBefore(id: string): string {
  const [, year = NaN, week = NaN] = WEEK.exec(id)?.map(Number) ?? [];
  if (week > 1) return `${year}-W${String(week - 1).padStart(2, "0")}`;
  // A year has 53 weeks if it begins or ends on a Thursday.
  const ends = [Date.UTC(year - 1, 0), Date.UTC(year, 0) - DAY_MS];
  return `${year - 1}-W${ends.some((day) => new Date(day).getUTCDay() === 4) ? 53 : 52}`;
}

/** A moment, in the device's time zone: 25 Dec, 14:05. */
export function formatMoment(ms: number): string {
  const parts = { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" } as const;
  return new Date(ms).toLocaleString(locale, parts);
}

export function formatList(items: string[], type: Intl.ListFormatType = "conjunction"): string {
  return kept(type, () => new Intl.ListFormat(locale, { type })).format(items);
}

/** Short facts in a row. Those that are false are left out. */
export function dotted(...facts: (string | false | null | undefined)[]): string {
  return facts.filter(Boolean).join(" · ");
}
