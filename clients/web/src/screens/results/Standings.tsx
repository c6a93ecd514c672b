// Everyone's place in a finished race.

import type { RoomPlayer, Standing } from "decant-client/protocol/server";
import { connection } from "../../app/client";
import { countMoves, dotted, formatTime } from "../../text/format";
import { tagNamesakes } from "../../text/namesakes";
import { describeUnfinished } from "../../text/share";
import { t } from "../../text/translate";
import { Name } from "../../ui/Name";
import { Stars } from "../../ui/Stars";
import { useField } from "../../ui/useField";
import { Place, Ranking } from "./Ranking";

export type Entrant = Pick<RoomPlayer, "id" | "bot"> & Partial<Pick<RoomPlayer, "ready" | "left">>;

export function isShared({ id, place }: Standing, standings: Standing[]): boolean {
  return standings.some((other) => other.place === place && other.id !== id);
}

export function Standings({
  standings,
  players = [],
}: {
  standings: Standing[];
  players?: Entrant[];
}) {
  const self = useField(connection, "player")?.id;
  const tags = tagNamesakes(standings);
  return (
    <Ranking label={t("standings")} rows={standings.length}>
      {standings.map((standing) => {
        const { id, name, place, time_ms, moves, score, stars, absent } = standing;
        const player = players.find((player) => player.id === id);
        return (
          <li key={id} data-you={id === self}>
            <Place place={absent ? null : place} shared={isShared(standing, standings)} />
            <div>
              <Name id={id} name={name} tag={tags.get(id)} bot={player?.bot} you={id === self} />
              <small>
                {dotted(countMoves(moves), time_ms !== null && t("points", { points: score }))}
                {player?.ready && !player.bot && !player.left && (
                  <span className="good"> · {t("wants-rematch")}</span>
                )}
              </small>
            </div>
            {time_ms === null ? (
              <span className="muted small">{describeUnfinished(standing)}</span>
            ) : (
              <div className="standing-time">
                <strong>{formatTime(time_ms, true)}</strong>
                <Stars count={stars} />
              </div>
            )}
          </li>
        );
      })}
    </Ranking>
  );
}
