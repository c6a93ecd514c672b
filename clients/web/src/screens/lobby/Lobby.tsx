// A private room before its race: the invitation, the seats, and what will be played.

import { useState } from "react";
import { go, routeOfRoom, session } from "../../app/navigation";
import { ownPlayer, type Room } from "../../net/room";
import { useField } from "../../store";
import { Icon } from "../../ui/Icon";
import { Name } from "../../ui/Name";
import { Screen } from "../../ui/Screen";
import { plural } from "../../words/format";
import { describeSettings } from "../../words/names";
import { Rename } from "../profile/Rename";
import { Invitation } from "./Invitation";
import "./lobby.css";
import { Setup } from "./Setup";

const SKILLS = ["Beginner", "Casual", "Skilled", "Expert", "Perfect"];

export default function Lobby({ room }: { room: Room }) {
  const self = useField(session, "player")?.id;
  const hosting = room.host === self;
  const me = ownPlayer(room);
  const free = room.settings.players - room.players.length;
  return (
    <Screen title={hosting ? "Your room" : "Lobby"} back="Leave the room" className="lobby">
      {room.code && <Invitation code={room.code} />}
      <section className="card lobby-racers">
        <h2>
          Racers{" "}
          <span className="muted">
            {room.players.length} of {room.settings.players}
          </span>
        </h2>
        <ul className="seats">
          {room.players.map(({ id, name, bot, ready, away }) => (
            <li key={id}>
              <Name name={name} bot={bot} you={id === self} />
              {id === room.host && <span className="tag">host</span>}
              <span className={ready && !away ? "seat-state good" : "seat-state muted"}>
                {away ? "Away" : ready ? "Ready" : "Not ready"}
              </span>
              {hosting && id !== self && (
                <button
                  className="button quiet round"
                  aria-label={`Remove ${name}`}
                  onClick={() => session.request({ type: "remove_player", id })}
                >
                  <Icon name="close" />
                </button>
              )}
            </li>
          ))}
          {free > 0 && <li className="muted">{plural(free, "seat")} free</li>}
        </ul>
        {me && !hosting && <Rename className="button" onDone={() => sitAgain(room)} />}
        {hosting && free > 0 && <AddBot />}
      </section>

      <section className="card">
        <h2>The race</h2>
        {hosting ? <Setup room={room} /> : <p>{describeSettings(room.settings)}</p>}
      </section>

      <footer className="dock">
        <p className="muted small">{nextStep(room, hosting)}</p>
        <div className="actions">
          {me && (
            <button
              className={hosting || me.ready ? "button" : "button primary"}
              aria-disabled={me.ready}
              onClick={() => session.request({ type: "ready" })}
            >
              {me.ready && <Icon name="check" />} Ready
            </button>
          )}
          {hosting && (
            <button
              className="button primary"
              disabled={room.players.length < 2}
              onClick={() => session.request({ type: "start" })}
            >
              Start now
            </button>
          )}
        </div>
      </footer>
    </Screen>
  );
}

/** A seat keeps the name that it was taken under. A host who did this would lose the room. */
function sitAgain(room: Room): void {
  session.leave();
  go(routeOfRoom(room), { replace: true });
}

function nextStep({ players, seat }: Room, hosting: boolean): string {
  if (hosting && players.length < 2) return "A race needs two. Invite a friend, or add a bot.";
  if (hosting) return "It starts by itself when the room is full and ready.";
  if (seat === null) return "You are watching. The race will appear here.";
  return "It starts when the room is full and ready, or when the host says.";
}

function AddBot() {
  const [skill, setSkill] = useState("Casual");
  return (
    <div className="row">
      <select aria-label="Bot's skill" value={skill} onChange={(e) => setSkill(e.target.value)}>
        {SKILLS.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
      <button
        className="button"
        onClick={() => session.request({ type: "add_bot", skill: skill.toLowerCase() })}
      >
        <Icon name="plus" /> Add a bot
      </button>
    </div>
  );
}
