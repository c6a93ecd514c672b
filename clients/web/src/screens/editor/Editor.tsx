// Chooses among the editor's screens: making a puzzle, solving it and publishing it.

import { useEffect, useState, useSyncExternalStore } from "react";
import type { SectionRoute } from "../../app/route";
import { useChosenGame } from "../../games/GameChoice";
import { Draft } from "./draft";
import "./editor.css";
import { Publish } from "./Publish";
import { Solve } from "./Solve";
import { StartFrom } from "./StartFrom";
import { Workbench } from "./Workbench";

export default function Editor({ route: { id, part } }: { route: SectionRoute }) {
  const game = useChosenGame();
  const [draft] = useState(() => new Draft(game));
  useSyncExternalStore(draft.subscribe, () => draft.state);
  useEffect(() => {
    addEventListener("storage", draft.reload);
    return () => removeEventListener("storage", draft.reload);
  }, [draft]);

  if ((id === "puzzle" || id === "replay") && part) {
    return <StartFrom draft={draft} source={id} id={part} />;
  }
  const { solution } = draft;
  if (id === "publish" && solution) return <Publish draft={draft} moves={solution} />;
  return id === "solve" ? <Solve draft={draft} /> : <Workbench draft={draft} />;
}
