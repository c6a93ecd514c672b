// The size of a puzzle.

import type { Difficulty } from "decant-client/protocol/server";
import { DIFFICULTIES, nameDifficulty } from "../text/names";
import { t } from "../text/translate";
import { Choice } from "./Choice";

interface Props {
  value: Difficulty | null;
  onChange: (difficulty: Difficulty) => void;
}

export function DifficultyChoice(props: Props) {
  return (
    <Choice label={t("difficulty")} options={DIFFICULTIES} naming={nameDifficulty} {...props} />
  );
}
