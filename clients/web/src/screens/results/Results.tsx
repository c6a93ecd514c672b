// A room's last race, and the way to its next. It stays on show when a new lobby opens.

import type { FinishedRace, Room } from "decant-client";
import { isHosting, roomSession } from "../../app/client";
import { reopenLobby } from "../../app/hosting";
import { go } from "../../app/navigation";
import { queueRoute } from "../../app/route";
import { t } from "../../text/translate";
import { Screen } from "../../ui/Screen";
import { HostButton } from "../host/HostButton";
import { NextRace } from "../lobby/NextRace";
import { RaceOutcome, resultsLayout } from "./RaceOutcome";

export function Results({ room, finished }: { room: Room; finished: FinishedRace }) {
  const { results } = finished;
  const { game, players, difficulty } = room.settings;
  const hosting = isHosting(room);
  const lobby = room.phase === "lobby";

  function toLobby(): void {
    if (!lobby) reopenLobby(players);
    roomSession.dismissResults();
  }

  return (
    <Screen
      title={t("results")}
      className={resultsLayout(results.standings.length, finished.room.seat === null)}
      tools={hosting && <HostButton room={room} />}
    >
      <RaceOutcome
        results={results}
        players={[...room.players, ...finished.room.players.map(({ id, bot }) => ({ id, bot }))]}
        par={finished.room.puzzle?.par}
        history={room.history}
      />
      <NextRace room={room}>
        {(hosting || lobby) && (
          <button className="button" onClick={toLobby}>
            {hosting ? t("set-up-another") : t("to-lobby")}
          </button>
        )}
        {room.seat !== null && room.kind === "matched" && difficulty && (
          <button
            className="button"
            onClick={() =>
              go(queueRoute(players, difficulty, roomSession.allowsBots, game), { replace: true })
            }
          >
            {t("new-opponents")}
          </button>
        )}
      </NextRace>
    </Screen>
  );
}
