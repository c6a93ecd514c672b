// Which library puzzle is to be raced. It shows no picture, which would give a head start.

import { t } from "../../text/translate";
import { usePuzzle } from "./reading";

export function PuzzleName({ id }: { id: string }) {
  const entry = usePuzzle(id).data;
  if (!entry) return t("library-raced-unknown");
  return t("library-raced", { title: entry.title, name: entry.creator.name, par: entry.par });
}
