// The protocol's values, and what they are called on screen.

import type { ChallengeCard, RecentGame } from "decant-client/protocol/api";
import type { PowerUp } from "decant-client/protocol/client";
import type {
  Badge,
  BoardKind,
  Challenge,
  ChallengeKind,
  Difficulty,
  GameKind,
  RoomMessage,
  RoomSettings,
  Tier,
  Variation,
} from "decant-client/protocol/server";
import { dotted, formatPeriod, formatWait } from "./format";
import { t } from "./translate";

export interface Named {
  name: string;
  about?: string;
}

export const DIFFICULTIES: Difficulty[] = ["easy", "medium", "hard", "expert"];
// prettier-ignore
export const VARIATIONS: Variation[] = [
  "classic", "ball_sort", "locked_tubes", "mystery", "extra_long", "timed", "limited_moves",
];
// prettier-ignore
export const BADGES: Badge[] = [
  "first_try", "week_warrior", "month_master", "century_solver",
  "weekly_achiever", "weekly_elite", "weekly_champion", "puzzle_creator", "featured_creator",
];
export const BOARDS: BoardKind[] = ["best", "first", "unhinted"];
export const POWER_UPS: PowerUp[] = ["hint", "extra_tube", "shuffle"];

/** Whether some text, which may come from a link or a newer server, is in a list. */
export function isOneOf<T>(list: readonly T[], value: unknown): value is T {
  return list.includes(value as T);
}

export function nameGameKind(game?: GameKind | null): string {
  return t("game-name", { game: game ?? "tubes" });
}

/** As on the wire, tubes go without saying. */
export function markGame(game?: GameKind | null): string | false {
  return (game ?? "tubes") !== "tubes" && nameGameKind(game);
}

export function hasVariations(game?: GameKind | null): boolean {
  return (game ?? "tubes") === "tubes";
}

/** With no game, as where several are played, it says nothing of the size. */
export function nameDifficulty(difficulty: string, game?: GameKind | null): Required<Named> {
  return {
    name: t("difficulty-name", { difficulty }),
    about: game ? t("difficulty-about", { difficulty, game }) : "",
  };
}

export function nameVariation(variation: string): Required<Named> {
  return {
    name: t("variation-name", { variation }),
    about: t("variation-about", { variation }),
  };
}

export function nameBadge(badge: string): Required<Named> {
  return {
    name: t("badge-name", { badge }),
    about: t("badge-about", { badge }),
  };
}

export function nameBoard(board: string): Required<Named> {
  return {
    name: t("board-name", { board }),
    about: t("board-about", { board }),
  };
}

export function namePowerUp(kind: string): Required<Named> {
  return {
    name: t("power-up-name", { kind }),
    about: t("power-up-about", { kind }),
  };
}

export function nameCosmetic(id: string): string {
  return t("cosmetic-name", { id });
}

/** One that the operator chose has their title. */
export function nameChallenge({ kind, category, title, scheduled }: Challenge): string {
  if (scheduled) return title;
  if (kind === "weekly") return t("weekly-title");
  return category ? t("category-name", { category }) : title;
}

export function nameChallengeKind(kind: ChallengeKind): string {
  return t("challenge-kind", { kind });
}

/** A challenge's day or week, and how much of it is left. */
export function describePeriod({ challenge, current, ends_in_ms }: ChallengeCard): string {
  return dotted(
    markGame(challenge.game),
    formatPeriod(challenge.id),
    current && describeTimeLeft(ends_in_ms),
  );
}

export function describeTimeLeft(ms: number): string {
  return t("period-left", { wait: formatWait(ms) });
}

export function tierName({ last_rank: rank }: Tier): string {
  return rank === null ? t("tier-everyone") : t("tier-top", { rank });
}

/** What a room plays, in a few words. */
export function describeSettings(settings: RoomSettings): string {
  const { game = "tubes", difficulty, variation, own_puzzle: own } = settings;
  if (settings.puzzle_id) return t("library-raced-unknown");
  if (own) return t("settings-own", { puzzle: describeOwnPuzzle(own) });
  const size = nameDifficulty(difficulty ?? "", game);
  const special =
    hasVariations(game) && variation && variation !== "classic" && nameVariation(variation);
  return dotted(
    markGame(game),
    `${size.name}, ${size.about}`,
    special && `${special.name}: ${special.about}`,
  );
}

export function describeOwnPuzzle(own: NonNullable<RoomSettings["own_puzzle"]>): string {
  const { tubes, colors, rows, cols, pieces, par } = own;
  return pieces
    ? t("own-blocks", { rows: rows ?? 0, cols: cols ?? 0, pieces, par })
    : t("own-tubes", { tubes: tubes ?? 0, colors: colors ?? 0, par });
}

export function describeGame({
  kind,
  challenge,
  level,
}: Pick<RecentGame, "kind" | "challenge" | "level">): string {
  if (kind === "ghost") return t("ghost-race");
  if (kind === "library") return t("library-game-name");
  if (challenge) return t("game-challenge", { period: formatPeriod(challenge) });
  return level ? t("level-number", { level }) : t("race");
}

/** What leaving a game before its end would cost. */
export function describeLoss({ kind, level }: RoomMessage): string {
  return t("loss", { kind, level: level ?? 0 });
}

/** The title of the game in a room. */
export function nameGame({
  kind,
  challenge,
  level,
}: Pick<RoomMessage, "kind" | "challenge" | "level">): string {
  if (kind === "challenge" && challenge) return nameChallenge(challenge);
  return describeGame({ kind, challenge: null, level: level ?? null });
}
