// Where a friend's dare leads: the run to beat, with its board unseen until the race.

import type { Replay } from "decant-client/protocol/api";
import { begin } from "../../app/navigation";
import { hashOf, type RunRef } from "../../app/route";
import { lastPuzzle } from "../../games/replay/track";
import { formatFinish } from "../../text/format";
import { t } from "../../text/translate";
import { Facts } from "../../ui/Facts";
import { Icon } from "../../ui/Icon";
import { Screen } from "../../ui/Screen";
import { Stars } from "../../ui/Stars";
import { LoadedRun } from "./LoadedRun";

export default function Ghost({ run }: { run: RunRef }) {
  return (
    <Screen title={t("ghost-race")}>
      <LoadedRun run={run}>
        {(replay, { seat, name, time_ms, moves, stars }) => (
          <>
            <section className="headline">
              <Stars count={stars} grand />
              <h2>{t("ghost-title", { name })}</h2>
              <p className="muted">{describeGhost(replay, seat)}</p>
            </section>
            <section className="card">
              <Facts
                facts={[
                  [t("time"), formatFinish(time_ms)],
                  [t("moves-label"), moves],
                  [t("par"), lastPuzzle(replay, seat).par ?? null],
                ]}
              />
              <button
                className="button primary"
                onClick={() => begin({ type: "start_ghost", replay: replay.race, seat })}
              >
                <Icon name="ghost" /> {t("ghost-start")}
              </button>
            </section>
            <a className="button quiet" href={hashOf({ name: "learn", game: replay.puzzle.game })}>
              {t("ghost-learn")}
            </a>
          </>
        )}
      </LoadedRun>
    </Screen>
  );
}

function describeGhost(replay: Replay, seat: number): string {
  const widened = replay.events.some((event) => event.seat === seat && event.type === "extra_tube");
  const puzzle = lastPuzzle(replay, seat) === replay.puzzle ? t("ghost-same") : t("ghost-shuffled");
  return widened ? `${puzzle} ${t("ghost-widened")}` : puzzle;
}
