// What a racer who can play no more sees over their board, until the results come.

import { isSolo, type Play, type Room } from "decant-client";
import { score, type Tubes } from "decant-client/tubes";
import { useEffect } from "react";
import { isHosting } from "../../app/client";
import { quit } from "../../app/navigation";
import { giveFeedback } from "../../device/feedback";
import { formatTime, ordinal } from "../../text/format";
import { t } from "../../text/translate";
import type { Racer } from "../../tubes/places";
import { announce } from "../../ui/Announcer";
import { Stars } from "../../ui/Stars";

interface Props {
  room: Room;
  play: Play<Tubes>;
  me: Racer;
  won: boolean;
}

export function Finish({ room, play, me: { player, place }, won }: Props) {
  const title = won ? t("sorted") : t("out-of-moves");
  useEffect(() => {
    giveFeedback(won ? "win" : "refuse");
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
          {t("finish-detail", {
            place: ordinal(place),
            time: formatTime(time, true),
            moves: play.moves,
          })}
        </p>
      )}
      <p className="muted small">{confirmed ? t("finish-waiting") : t("finish-unconfirmed")}</p>
      {confirmed && !isHosting(room) && (
        <button className="button" onClick={quit}>
          {room.event ? t("to-event") : t("finish-leave")}
        </button>
      )}
    </div>
  );
}
