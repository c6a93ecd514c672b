// What a racer who can play no more sees over their board, until the results come.

import { isSolo, type Play, type Room } from "decant-client";
import { useEffect } from "react";
import { isHosting } from "../../app/client";
import { quit } from "../../app/navigation";
import { giveFeedback } from "../../device/feedback";
import type { GameKit } from "../../games/kit";
import type { Racer } from "../../games/places";
import { formatTime, ordinal } from "../../text/format";
import { t } from "../../text/translate";
import { announce } from "../../ui/Announcer";
import { Stars } from "../../ui/Stars";

interface Props {
  kit: GameKit;
  room: Room;
  play: Play;
  me: Racer;
  won: boolean;
}

export function Finish({ kit, room, play, me: { player, place }, won }: Props) {
  const title = won ? kit.verdict() : t("out-of-moves");
  useEffect(() => {
    giveFeedback(won ? "win" : "refuse");
    announce(title);
  }, [won, title]);

  const par = room.puzzle?.par;
  const time = player.time_ms;
  // A challenge counts its stars by time too.
  const known = play.sawAll && room.kind !== "challenge";
  const stars = known && par ? kit.stars(play.game, par, time ?? 0) : undefined;
  const confirmed = !isSolo(room) && (player.finished || player.out);
  if (room.phase !== "racing") return null;
  return (
    // It waits for the last move to be shown.
    <div className="finish card" style={{ animationDelay: `${kit.settleMs(play.game)}ms` }}>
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
