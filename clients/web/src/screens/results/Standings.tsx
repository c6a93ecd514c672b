// Everyone's place in a finished race.

import { session } from "../../app/navigation";
import type { ResultsMessage, RoomPlayer } from "../../protocol/server";
import { useField } from "../../store";
import { Name } from "../../ui/Name";
import { Stars } from "../../ui/Stars";
import { formatTime, plural } from "../../words/format";

export function Standings({
  results,
  players,
}: {
  results: ResultsMessage;
  players?: RoomPlayer[];
}) {
  const self = useField(session, "player")?.id;
  return (
    <ol className="standings" aria-label="Standings">
      {results.standings.map(({ id, name, place, time_ms, moves, score, stars, forfeited }) => {
        const player = players?.find((player) => player.id === id);
        return (
          <li key={id} data-you={id === self}>
            <span className="place" data-place={place}>
              {place}
            </span>
            <div>
              <Name id={id} name={name} bot={player?.bot} you={id === self} />
              <small>
                {plural(moves, "move")}
                {time_ms !== null && ` · ${plural(score, "point")}`}
                {player?.ready && !player.bot && <span className="good"> · wants a rematch</span>}
              </small>
            </div>
            {time_ms === null ? (
              <span className="muted small">{forfeited ? "Left" : "Unfinished"}</span>
            ) : (
              <div className="standing-time">
                <strong>{formatTime(time_ms, true)}</strong>
                <Stars count={stars} />
              </div>
            )}
          </li>
        );
      })}
    </ol>
  );
}
