// The form for a new event, with every round on one library puzzle.

import { t } from "../../text/translate";
import { Loaded } from "../../ui/Loaded";
import { Screen } from "../../ui/Screen";
import "../event/event.css";
import NewEvent from "../event/form/NewEvent";
import { usePuzzle } from "./reading";

export default function PuzzleEvent({ id }: { id: string }) {
  const puzzle = usePuzzle(id);
  if (puzzle.data) return <NewEvent group={puzzle.data.group ?? undefined} puzzle={puzzle.data} />;
  return (
    <Screen title={t("hold-event")} back={t("back")} to="before">
      <Loaded of={puzzle}>{() => null}</Loaded>
    </Screen>
  );
}
