// The seconds before a race, and who is in it.

import { isSolo, type Room } from "decant-client";
import { useEffect } from "react";
import { eventSession, isHosting, roomSession } from "../../app/client";
import { giveFeedback } from "../../device/feedback";
import { describeSettings } from "../../text/names";
import { tagNamesakes } from "../../text/namesakes";
import { t } from "../../text/translate";
import { announce } from "../../ui/Announcer";
import { Name } from "../../ui/Name";
import { Message } from "../../ui/Screen";
import { useNow } from "../../ui/useNow";
import { Waiting } from "../../ui/Waiting";

const NAMES_SHOWN = 8;

export function Countdown({ room }: { room: Room }) {
  const { players, starts_in_ms: wait } = room;
  const now = Math.max(useNow(room.receivedAt + (wait ?? 0)), room.receivedAt);
  const seconds = !wait ? 0 : Math.max(1, Math.ceil((room.receivedAt + wait - now) / 1000));
  const tags = tagNamesakes(players);
  useEffect(() => {
    if (seconds === 0) return;
    giveFeedback("tick");
    announce(String(seconds));
  }, [seconds]);
  return (
    <Message title={t("get-ready")}>
      {room.event && <p>{eventSession.state.events[room.event.id]?.name}</p>}
      {seconds === 0 ? (
        <Waiting />
      ) : (
        <div key={seconds} className="count">
          {seconds}
        </div>
      )}
      <ul className="entrants">
        {players.slice(0, NAMES_SHOWN).map(({ seat, id, name, bot }) => (
          <li key={seat}>
            <Name id={id} name={name} tag={tags.get(id)} bot={bot} you={seat === room.seat} />
          </li>
        ))}
        {players.length > NAMES_SHOWN && (
          <li>{t("and-more", { count: players.length - NAMES_SHOWN })}</li>
        )}
      </ul>
      {!isSolo(room) && <p>{describeSettings(room.settings)}</p>}
      {isHosting(room) && (
        <button className="button" onClick={() => roomSession.request({ type: "end_race" })}>
          {t("call-off")}
        </button>
      )}
    </Message>
  );
}
