// Where a friend's dare leads: the run to beat, with its board unseen until the race.

import { begin } from "../../app/navigation";
import type { RunOf } from "../../app/route";
import { Facts } from "../../ui/Facts";
import { Icon } from "../../ui/Icon";
import { Screen } from "../../ui/Screen";
import { Stars } from "../../ui/Stars";
import { formatTime } from "../../words/format";
import { Fetched } from "./Fetched";

export default function Ghost({ run }: { run: RunOf }) {
  return (
    <Screen title="Ghost race">
      <Fetched run={run}>
        {({ race, puzzle }, { seat, name, time_ms, moves, stars }) => (
          <>
            <section className="headline">
              <Stars count={stars} grand />
              <h2>
                Can you beat <bdi>{name}</bdi>?
              </h2>
              <p className="muted">You get the same puzzle, and their run plays beside you.</p>
            </section>
            <section className="card">
              <Facts
                facts={[
                  ["Time", time_ms === null ? "Unfinished" : formatTime(time_ms, true)],
                  ["Moves", moves],
                  ["Par", puzzle.par ?? null],
                ]}
              />
              <button
                className="button primary"
                onClick={() => begin({ type: "start_ghost", replay: race, seat })}
              >
                <Icon name="ghost" /> Race this ghost
              </button>
            </section>
            <a className="button quiet" href="#/learn">
              New here? Learn to play first
            </a>
          </>
        )}
      </Fetched>
    </Screen>
  );
}
