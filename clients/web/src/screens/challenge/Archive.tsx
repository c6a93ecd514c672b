// The last seven dailies, to play again.

import { useResource } from "../../app/resource";
import { challengeRoute } from "../../app/route";
import type { Archive as Past } from "../../protocol/api";
import { Entry } from "../../ui/Entry";
import { Loaded } from "../../ui/Loaded";
import { Screen } from "../../ui/Screen";
import { Stars } from "../../ui/Stars";
import { formatPeriod } from "../../words/format";

const TODAY = challengeRoute({ kind: "daily", id: "current" });

export default function Archive() {
  const archive = useResource<Past>("challenges/archive");
  return (
    <Screen title="Archive" back="Today's challenge" to={TODAY}>
      <p className="muted">Past puzzles earn half their XP and coins, and no rank or streak.</p>
      <Loaded of={archive}>
        {({ challenges }) => (
          <nav className="card entries" aria-label="Past puzzles">
            {challenges.map(({ challenge, you }) => (
              <Entry
                key={challenge.id}
                to={challengeRoute(challenge)}
                name={challenge.title}
                about={formatPeriod(challenge.id)}
              >
                {you?.best ? <Stars count={you.best.stars} /> : <small>Unsolved</small>}
              </Entry>
            ))}
          </nav>
        )}
      </Loaded>
    </Screen>
  );
}
