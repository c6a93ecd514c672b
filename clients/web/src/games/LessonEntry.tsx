// The way to a game's lesson, for someone who has come to it by a link and never won at it.

import type { GameKind } from "decant-client/protocol/server";
import { nameGameKind } from "../text/names";
import { t } from "../text/translate";
import { Entry } from "../ui/Entry";
import { isTaught } from "./taught";

export function LessonEntry({ game }: { game: GameKind | undefined }) {
  if (isTaught(game)) return null;
  const name = t("learn-game", { game: nameGameKind(game) });
  return (
    <div className="card entries">
      <Entry to={{ name: "learn", game }} icon="bulb" name={name} />
    </div>
  );
}
