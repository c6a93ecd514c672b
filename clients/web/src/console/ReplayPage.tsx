// Any replay, with the pace of its moves.

import type { Replay, Standing } from "decant-client/protocol/api";
import { Suspense, useMemo } from "react";
import { localKits } from "../games/local-kits";
import { movesOf, seatTrack } from "../games/replay/track";
import { Viewer } from "../games/replay/Viewer";
import { useKit } from "../games/shelf";
import { formatFinish } from "../text/format";
import { tagged, tagNamesakes } from "../text/namesakes";
import { t } from "../text/translate";
import { Facts } from "../ui/Facts";
import { Title } from "../ui/Screen";
import { Select } from "../ui/Select";
import { admin } from "./api";
import { Verdict } from "./Held";
import { Live, useLive } from "./Live";
import { hrefOf } from "./route";

export function ReplayPage({ id, seat, held }: { id: string; seat?: number; held: boolean }) {
  const replay = useLive(admin.replay, [id], null);
  return (
    <>
      <Title text={t("replay")} />
      <Live of={replay}>
        {(replay) => {
          const run = replay.standings.find((run) => run.seat === seat) ?? replay.standings[0];
          return (
            run && (
              <Suspense>
                <Run key={run.seat} replay={replay} run={run} held={held} />
              </Suspense>
            )
          );
        }}
      </Live>
    </>
  );
}

function Run({ replay, run, held }: { replay: Replay; run: Standing; held: boolean }) {
  const { race, standings, events } = replay;
  const kit = useKit(localKits, replay.puzzle.game);
  const track = useMemo(() => seatTrack(kit, replay, run.seat), [kit, replay, run.seat]);
  const times = movesOf(track).flatMap(({ event = -1 }) => events[event]?.at_ms ?? []);
  const gaps = times.map((at, index) => at - (times[index - 1] ?? 0));
  const inMs = (ms?: number) => ms !== undefined && t("console-ms", { ms });
  return (
    <>
      <section className="card">
        {standings.length > 1 && (
          <Select
            label={t("replay-watching")}
            options={standings}
            naming={(standing) => tagged(standing, tagNamesakes(standings))}
            value={run}
            onChange={({ seat }) => location.replace(hrefOf("replays", race, seat))}
          />
        )}
        <Facts
          facts={[
            [t("time"), formatFinish(run.time_ms)],
            [t("console-first-move"), inMs(gaps[0])],
            [t("console-median-gap"), inMs(median(gaps.slice(1)))],
          ]}
        />
        {held && (
          <div className="row-actions">
            <Verdict
              replay={race}
              name={run.name}
              onDone={() => location.replace(hrefOf("held"))}
            />
          </div>
        )}
      </section>
      <div className="screen replay">
        <Viewer kit={kit} main={track} other={null} />
      </div>
    </>
  );
}

function median(values: number[]): number | undefined {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}
