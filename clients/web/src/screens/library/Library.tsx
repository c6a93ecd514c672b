// Chooses among the library's screens.

import { lazy } from "react";
import type { SectionRoute } from "../../app/route";
import { withText } from "../../text/load";
import { Browse, CreatorPuzzles, GroupPuzzles } from "./Browse";
import { Creators } from "./Creators";
import { OwnPuzzles } from "./OwnPuzzles";
import { PuzzlePage } from "./PuzzlePage";

const PuzzleEvent = lazy(() => withText(import("./PuzzleEvent")));

export default function Library({ route: { id, part } }: { route: SectionRoute }) {
  if (!id) return <Browse />;
  if (id === "mine") return <OwnPuzzles />;
  if (id === "creators") return part ? <CreatorPuzzles id={part} /> : <Creators />;
  if (id === "groups" && part) return <GroupPuzzles id={part} />;
  if (part === "event") return <PuzzleEvent id={id} />;
  return <PuzzlePage id={id} fresh={part === "published"} />;
}
