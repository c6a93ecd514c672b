// The strongest racers.

import { useState } from "react";
import { session } from "../../app/navigation";
import { useResource } from "../../app/resource";
import { hashOf, queueRoute } from "../../app/route";
import type { Ratings as Board } from "../../protocol/api";
import { useField } from "../../store";
import { Choice } from "../../ui/Choice";
import { Loaded } from "../../ui/Loaded";
import { Screen } from "../../ui/Screen";
import { plural } from "../../words/format";
import { Row } from "./Row";
import { queryOf, type Scope, SCOPES } from "./scope";

const ROWS = 100;

export default function Ratings() {
  const self = useField(session, "player")?.id;
  const [scope, setScope] = useState<Scope>("global");
  const ratings = useResource<Board>(`leaderboards/ratings?${queryOf(scope, ROWS, self)}`);
  return (
    <Screen title="Ratings">
      <section className="card">
        <Choice label="Players" options={SCOPES} value={scope} onChange={setScope} bare />
        <Loaded of={ratings}>
          {({ entries }) =>
            entries.length === 0 ? (
              <p className="placeholder">
                {scope === "around" ? "You are not ranked yet." : "Nobody here is ranked yet."}
              </p>
            ) : (
              <ol className="standings" aria-label="Ranks">
                {entries.map((entry) => (
                  <Row
                    key={entry.id}
                    {...entry}
                    about={plural(entry.races, "race")}
                    value={entry.rating}
                  />
                ))}
              </ol>
            )
          }
        </Loaded>
      </section>
      <p className="muted small">
        Matched races with no bots in them are rated. A rating is provisional, and left off this
        board, until ten races have settled it.
      </p>
      <a className="button primary" href={hashOf(queueRoute(2, "easy", false))}>
        Find a rated race
      </a>
    </Screen>
  );
}
