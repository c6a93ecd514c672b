// What the protocol's values are called on screen.

import type { Illegal } from "../engine/judge";
import type {
  Badge,
  BoardKind,
  Difficulty,
  PowerUps,
  RoomSettings,
  Tier,
  Variation,
} from "../protocol/server";

export interface Named {
  name: string;
  about: string;
}

export const DIFFICULTIES: Record<Difficulty, Named> = {
  easy: { name: "Easy", about: "4 colours" },
  medium: { name: "Medium", about: "6 colours" },
  hard: { name: "Hard", about: "9 colours" },
  expert: { name: "Expert", about: "12 colours" },
};

export const VARIATIONS: Record<Variation, Named> = {
  classic: { name: "Classic", about: "Pour until each colour has a tube of its own." },
  ball_sort: { name: "Ball sort", about: "Each move takes one ball." },
  locked_tubes: { name: "Locked tubes", about: "Some tubes open only as others are completed." },
  mystery: { name: "Mystery", about: "Colours stay hidden until they reach the top." },
  extra_long: { name: "Extra long", about: "Taller tubes, with more of each colour." },
  timed: { name: "Timed", about: "A tight time limit, with a bonus for speed." },
  limited_moves: { name: "Limited moves", about: "Few pours to spare, and undo refunds none." },
};

export const BADGES: Record<Badge, Named> = {
  first_try: { name: "First Try", about: "Solve a challenge at the first attempt" },
  week_warrior: { name: "Week Warrior", about: "Keep a streak for 7 days" },
  month_master: { name: "Month Master", about: "Keep a streak for 30 days" },
  century_solver: { name: "Century Solver", about: "Keep a streak for 100 days" },
  weekly_achiever: { name: "Weekly Achiever", about: "End a week in the third tier" },
  weekly_elite: { name: "Weekly Elite", about: "End a week in the second tier" },
  weekly_champion: { name: "Weekly Champion", about: "End a week in the top tier" },
};

export const BOARDS: Record<BoardKind, Named> = {
  best: { name: "Fastest", about: "any attempt" },
  first: { name: "First sight", about: "across resets" },
  unhinted: { name: "No hints", about: "any attempt" },
};

export const POWER_UPS: Record<keyof PowerUps, Named> = {
  hint: { name: "Hint", about: "one for every 5 levels" },
  extra_tube: { name: "Extra tube", about: "one for every 10 levels with three stars" },
  shuffle: { name: "Shuffle", about: "one for every world that you finish" },
};

export const REFUSALS: Record<Illegal, string> = {
  no_such_tube: "There is no such tube.",
  same_tube: "A tube can't pour into itself.",
  tube_locked: "That tube is still locked.",
  source_empty: "That tube is empty.",
  source_complete: "That tube is complete.",
  target_full: "That tube is full.",
  top_unknown: "The colour on top isn't known yet.",
  color_mismatch: "The colours on top don't match.",
  color_not_accepted: "That tube doesn't take this colour.",
  run_does_not_fit: "The whole run must fit.",
  wrong_color_first: "Complete the target colour first.",
  nothing_to_undo: "There is nothing to undo.",
  out_of_moves: "You have no moves left.",
  already_solved: "The puzzle is solved.",
};

/** Whether some text, which may come from a link or a newer server, is in a table. */
export function isKeyOf<T extends object>(table: T, key: unknown): key is keyof T {
  return typeof key === "string" && Object.hasOwn(table, key);
}

export function tierName({ last_rank }: Tier): string {
  return last_rank === null ? "Everyone who tries" : `Top ${last_rank}`;
}

export function badgeName(badge: string): string {
  return isKeyOf(BADGES, badge) ? BADGES[badge].name : badge;
}

/** What a room plays, in a few words. */
export function describeSettings({ difficulty, variation }: RoomSettings): string {
  if (!isKeyOf(DIFFICULTIES, difficulty)) return "The host's own puzzle";
  const { name, about } = DIFFICULTIES[difficulty];
  const special =
    isKeyOf(VARIATIONS, variation) && variation !== "classic" && VARIATIONS[variation];
  return `${name}, ${about}` + (special ? ` · ${special.name}: ${special.about}` : "");
}
