// A library puzzle's facts in words, and its link.

import type { Category, PuzzleEntry } from "decant-client/protocol/api";
import { shareLink } from "../app/share-link";
import { dotted } from "./format";
import { nameDifficulty } from "./names";
import { t } from "./translate";

// prettier-ignore
export const CATEGORIES: Category[] = [
  "clear_in_one", "perfect_fit", "chain_reaction", "restricted",
  "color_match", "pattern", "minimum_moves", "block_breaker",
];

export function nameCategory(category: Category): string {
  return t("category-name", { category });
}

export function describeHardness({
  difficulty,
  par,
}: Pick<PuzzleEntry, "difficulty" | "par">): string {
  return dotted(nameDifficulty(difficulty).name, t("library-par", { par }));
}

export function describeReception({ plays, up }: Pick<PuzzleEntry, "plays" | "up">): string {
  return dotted(t("library-plays", { plays }), up > 0 && t("library-likes", { likes: up }));
}

/** Why a puzzle isn't in the public lists. Null if it is. */
export function nameStanding({ state, visibility }: PuzzleEntry): string | null {
  if (state !== "published") return t("library-state", { state });
  return visibility === "public" ? null : t("library-visibility", { visibility });
}

/** It starts the puzzle at once. */
export function linkToPuzzle(id: string): string {
  return shareLink({ name: "puzzle", id }, { puzzle: id });
}
