// The lesson: one small puzzle, guided move by move, with no clock and no server.

import type { GameKind } from "decant-client/protocol/server";
import { go } from "../app/navigation";
import { quickRace } from "../app/route";
import { shows } from "../device/brand";
import { t } from "../text/translate";
import { Screen } from "../ui/Screen";
import "./lesson.css";
import { localKits } from "./local-kits";
import { useKit } from "./shelf";
import { noteTaught } from "./taught";
import { useLocalGame } from "./useLocalGame";

export default function Lesson({ game: name = "tubes" }: { game?: GameKind }) {
  const kit = useKit(localKits, name);
  const { puzzle, moves, instruction, conclusion } = kit.lesson;
  const { game, won, act } = useLocalGame(kit, puzzle, () => noteTaught(name));
  const line = kit.lineOf(game);
  const guided = line.every((move, at) => move.join() === Object.values(moves[at] ?? {}).join());
  const step = guided ? line.length : -1;
  return (
    <Screen title={t("how-to-play")} className="learn">
      <div className="card" role="status">
        {won ? conclusion() : instruction(step)}
        {won && shows("matchmaking") && (
          <button className="button primary" onClick={() => go(quickRace(name), { replace: true })}>
            {t("quick-race")}
          </button>
        )}
      </div>
      <kit.PlayBoard game={game} moves={line.length} closed={won} guide={moves[step]} onAct={act} />
    </Screen>
  );
}
