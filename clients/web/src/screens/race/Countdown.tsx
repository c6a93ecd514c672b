// The seconds before a race, and who is in it.

import * as m from "motion/react-m";
import { useEffect } from "react";
import { cue } from "../../device/cue";
import { isSolo, type Room } from "../../net/room";
import { announce } from "../../ui/Announcer";
import { Name } from "../../ui/Name";
import { Message } from "../../ui/Screen";
import { useNow } from "../../ui/useNow";
import { Waiting } from "../../ui/Waiting";
import { describeSettings } from "../../words/names";

const NAMES_SHOWN = 8;

export function Countdown({ room }: { room: Room }) {
  const { players, starts_in_ms: wait } = room;
  const now = Math.max(useNow(room.receivedAt + (wait ?? 0)), room.receivedAt);
  const seconds = !wait ? 0 : Math.max(1, Math.ceil((room.receivedAt + wait - now) / 1000));
  useEffect(() => {
    if (seconds === 0) return;
    cue("tick");
    announce(String(seconds));
  }, [seconds]);
  return (
    <Message title="Get ready">
      {seconds === 0 ? (
        <Waiting />
      ) : (
        <m.div key={seconds} className="count" initial={{ scale: 1.35 }} animate={{ scale: 1 }}>
          {seconds}
        </m.div>
      )}
      <ul className="entrants">
        {players.slice(0, NAMES_SHOWN).map(({ seat, id, name, bot }) => (
          <li key={seat}>
            <Name id={id} name={name} bot={bot} you={seat === room.seat} />
          </li>
        ))}
        {players.length > NAMES_SHOWN && <li>and {players.length - NAMES_SHOWN} more</li>}
      </ul>
      {!isSolo(room) && <p>{describeSettings(room.settings)}</p>}
    </Message>
  );
}
