// How a race came out, and the way to the next one.

import { useEffect } from "react";
import { go, session } from "../../app/navigation";
import { queueRoute } from "../../app/route";
import { ownPlayer, type Room } from "../../net/room";
import type { ResultsMessage } from "../../protocol/server";
import { useField } from "../../store";
import { announce } from "../../ui/Announcer";
import { Icon } from "../../ui/Icon";
import { Rise } from "../../ui/Rise";
import { Screen } from "../../ui/Screen";
import { Stars } from "../../ui/Stars";
import { formatTime, ordinal, plural } from "../../words/format";
import { Afterwards } from "./Afterwards";
import { Breakdown } from "./Breakdown";
import "./results.css";
import { Rewards } from "./Rewards";
import { Standings } from "./Standings";

export function Results({ room, results }: { room: Room; results: ResultsMessage }) {
  const self = useField(session, "player")?.id;
  const { standings } = results;
  const mine = standings.find(({ id }) => id === self);
  const winner = standings.find(({ finished }) => finished);
  const shown = mine ?? winner;

  let verdict = winner ? `${winner.name} wins` : "Nobody finished";
  if (mine) verdict = mine === winner ? "You won!" : `You came ${ordinal(mine.place)}`;
  let detail = "Those unfinished are placed by how far they got.";
  if (shown && shown.time_ms !== null) {
    const par = room.puzzle?.par ? ` (par ${room.puzzle.par})` : "";
    detail = `Sorted in ${formatTime(shown.time_ms, true)}, with ${plural(shown.moves, "move")}${par}`;
  }
  useEffect(() => announce(`${verdict} ${detail}`), [verdict, detail]);

  return (
    <Screen title="Results" className="results">
      <Rise className="headline">
        {shown?.finished && <Stars count={shown.stars} grand />}
        <h2>{verdict}</h2>
        <p className="muted">{detail}</p>
        {mine?.breakdown && <Breakdown score={mine.breakdown} />}
      </Rise>
      {results.outcome && <Rewards outcome={results.outcome} />}
      <div className="card">
        <Standings results={results} players={room.players} />
      </div>
      <div className="actions">
        <Afterwards results={results} mine={mine} />
      </div>
      <Next room={room} hosting={room.host === self} />
    </Screen>
  );
}

function Next({ room, hosting }: { room: Room; hosting: boolean }) {
  const me = ownPlayer(room);
  const { players, difficulty } = room.settings;
  const present = room.players.filter(({ left }) => !left);
  const ready = present.filter(({ ready }) => ready).length;
  const deserted = present.length < 2;
  let note = me ? "" : "If they race again, you will see it here.";
  if (me?.ready) note = `Waiting for the others: ${ready} of ${present.length} ready.`;
  if (deserted) note = "Everyone else has left.";
  return (
    <footer className="dock">
      <p className="muted small" role="status">
        {note}
      </p>
      <div className="actions">
        {me && !deserted && (
          <button
            className={me.ready ? "button" : "button primary"}
            aria-disabled={me.ready}
            onClick={() => session.request({ type: "ready" })}
          >
            <Icon name={me.ready ? "check" : "restart"} /> Rematch
          </button>
        )}
        {hosting && present.length >= 2 && (me?.ready ?? true) && (
          <button className="button primary" onClick={() => session.request({ type: "start" })}>
            Start now
          </button>
        )}
        {hosting && (
          // Any change of settings, even to the same ones, opens the lobby again.
          <button
            className={deserted ? "button primary" : "button"}
            onClick={() => session.request({ type: "change_settings", settings: room.settings })}
          >
            Set up another race
          </button>
        )}
        {me && room.kind === "matched" && difficulty && (
          <button
            className={deserted ? "button primary" : "button"}
            onClick={() =>
              go(queueRoute(players, difficulty, session.allowsBots), { replace: true })
            }
          >
            New opponents
          </button>
        )}
      </div>
    </footer>
  );
}
