// A replay from the server, and the run in it that a link means, or why it can't be seen.

import type { ReactNode } from "react";
import { session } from "../../app/navigation";
import { useResource } from "../../app/resource";
import { challengeRoute, type RunOf } from "../../app/route";
import type { Replay, Standing } from "../../protocol/api";
import { useField } from "../../store";
import { Entry } from "../../ui/Entry";
import { Loaded } from "../../ui/Loaded";

interface Props {
  run: RunOf;
  children: (replay: Replay, standing: Standing, reload: () => void) => ReactNode;
}

export function Fetched({ run, children }: Props) {
  const self = useField(session, "player")?.id;
  const replay = useResource<Replay>(`replays/${run.replay}`);
  if (replay.failure?.code === "still_ranked") {
    const { challenge } = replay.failure;
    return (
      <section className="card">
        <h2>This is a run of an open challenge</h2>
        <p className="muted small">
          Watching it would give the puzzle away. It opens to everyone when the challenge closes, or
          to you once you have given up ranking on it, from its leaderboard.
        </p>
        {challenge && <Way id={challenge} />}
      </section>
    );
  }
  return (
    <Loaded of={replay}>
      {(data) => {
        const meant = ({ seat, id }: Standing) =>
          run.seat === undefined ? id === self : seat === run.seat;
        const standing = data.standings.find(meant) ?? data.standings[0];
        return standing && children(data, standing, replay.reload);
      }}
    </Loaded>
  );
}

function Way({ id }: { id: string }) {
  const kind = id.includes("-W") ? "weekly" : "daily";
  return <Entry to={challengeRoute({ kind, id })} name={`The ${kind} challenge`} />;
}
