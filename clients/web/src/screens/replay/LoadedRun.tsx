// A replay from the server, and the run in it that a link means, or why it can't be seen.

import type { Replay, Standing } from "decant-client/protocol/api";
import type { GameKind } from "decant-client/protocol/server";
import type { ReactNode } from "react";
import { api, connection } from "../../app/client";
import { useResource } from "../../app/resource";
import { challengeOf, challengeRoute, hashOf, libraryRoute, type RunRef } from "../../app/route";
import { nameChallengeKind } from "../../text/names";
import { t } from "../../text/translate";
import { Entry } from "../../ui/Entry";
import { Loaded } from "../../ui/Loaded";
import { useField } from "../../ui/useField";

interface Props {
  run: RunRef;
  children: (replay: Replay, standing: Standing, reload: () => void) => ReactNode;
}

export function LoadedRun({ run, children }: Props) {
  const self = useField(connection, "player")?.id;
  const replay = useResource(api.replay, [run.replay]);
  if (replay.failure?.code === "still_ranked") {
    const { challenge, game, puzzle } = replay.failure;
    return (
      <section className="card">
        <h2>{puzzle ? t("library-withheld-title") : t("withheld-title")}</h2>
        <p className="muted small">{puzzle ? t("library-withheld") : t("withheld-about")}</p>
        {puzzle && <PuzzleLink id={puzzle} />}
        {challenge && <ChallengeLink id={challenge} game={game ?? undefined} />}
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

export function PuzzleLink({ id }: { id: string }) {
  return (
    <a className="button" href={hashOf(libraryRoute(id))}>
      {t("library-to-puzzle")}
    </a>
  );
}

function ChallengeLink({ id, game }: { id: string; game: GameKind | undefined }) {
  const which = challengeOf(id, game);
  return <Entry to={challengeRoute(which)} name={nameChallengeKind(which.kind)} />;
}
