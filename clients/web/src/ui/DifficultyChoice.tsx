// The size of a puzzle.

import type { Difficulty, GameKind } from "decant-client/protocol/server";
import { DIFFICULTIES, nameDifficulty } from "../text/names";
import { t } from "../text/translate";
import { Choice } from "./Choice";

interface Props {
  /** Null where several are played. */
  game: GameKind | null;
  value: Difficulty | null;
  onChange: (difficulty: Difficulty) => void;
}

export function DifficultyChoice({ game, ...props }: Props) {
  const naming = (difficulty: Difficulty) => nameDifficulty(difficulty, game);
  return <Choice label={t("difficulty")} options={DIFFICULTIES} naming={naming} {...props} />;
}
