// What a racer who can play no more sees over their board, until the results come.

import { useEffect } from "react";
import { quit } from "../../app/navigation";
import { cue } from "../../device/cue";
import { score } from "../../engine/score";
import type { Play } from "../../net/play";
import { isSolo, type Room } from "../../net/room";
import { announce } from "../../ui/Announcer";
import { Stars } from "../../ui/Stars";
import { formatTime, ordinal, plural } from "../../words/format";
import type { Racer } from "./places";

interface Props {
  room: Room;
  play: Play;
  me: Racer;
  won: boolean;
}

export function Finish({ room, play, me: { player, place }, won }: Props) {
  const title = won ? "Sorted!" : "No moves left";
  useEffect(() => {
    cue(won ? "win" : "refuse");
    announce(title);
  }, [won, title]);

  const { par } = play.game.puzzle;
  const time = player.time_ms;
  // A challenge counts its stars by time too.
  const known = play.sawAll && room.kind !== "challenge";
  const stars = known && par ? score(play.game, par, time ?? 0)?.stars : undefined;
  const confirmed = !isSolo(room) && (player.finished || player.out);
  if (room.phase !== "racing") return null;
  return (
    <div className="finish card">
      {stars && <Stars count={stars} grand />}
      <h2>{title}</h2>
      {confirmed && time !== null && place !== null && (
        <p>
          {ordinal(place)} in {formatTime(time, true)}, with {plural(play.moves, "move")}
        </p>
      )}
      <p className="muted small">
        {confirmed ? "The results come when the others are done." : "Waiting for the server…"}
      </p>
      {confirmed && (
        <button className="button" onClick={quit}>
          Leave without waiting
        </button>
      )}
    </div>
  );
}
