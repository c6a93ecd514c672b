// The first screen: a race in one click, and every other way to play beneath it.

import { useEffect, useState } from "react";
import { go, routeOfRoom, session } from "../../app/navigation";
import { hashOf, QUICK_RACE, queueRoute } from "../../app/route";
import { recall } from "../../device/storage";
import { isAtStake } from "../../net/room";
import type { Difficulty } from "../../protocol/server";
import { useField } from "../../store";
import { Choice } from "../../ui/Choice";
import { Icon } from "../../ui/Icon";
import { Title } from "../../ui/Screen";
import { SeatsField } from "../../ui/SeatsField";
import { Switch } from "../../ui/Switch";
import { plural } from "../../words/format";
import { DIFFICULTIES } from "../../words/names";
import { Rename } from "../profile/Rename";
import { Standings } from "../results/Standings";
import { Demonstration } from "./Demonstration";
import { Friends } from "./Friends";
import "./home.css";
import { Modes } from "./Modes";

const STATUS_EVERY_MS = 15_000;

export function Home() {
  const player = useField(session, "player");
  const room = useField(session, "room");
  const results = useField(session, "results");
  const online = usePlayersOnline();
  const taught = recall("taught") !== null;
  return (
    <main className="screen home">
      <header className="bar">
        <p className="presence">
          {online !== null && `${online > 0 ? plural(online, "player") : "Bots"} online`}
        </p>
        <a className="button quiet round" href="#/profile" aria-label="Profile">
          <Icon name="person" />
        </a>
        <a className="button quiet round" href="#/settings" aria-label="Settings">
          <Icon name="settings" />
        </a>
      </header>

      <section className="hero">
        <Title text="Decant" />
        <p className="muted">One puzzle. First to sort it wins.</p>
        <Demonstration />
        <button className="button primary large" onClick={() => go(QUICK_RACE)}>
          <Icon name="bolt" /> Quick race
        </button>
        <div className="muted small">
          {player ? (
            <>
              You are <bdi>{player.name}</bdi>
            </>
          ) : (
            "No sign-up"
          )}
          {" · "}
          <Rename className="link" />
          {taught && (
            <>
              {" · "}
              <a href="#/learn">How to play</a>
            </>
          )}
        </div>
      </section>

      <div className="stack">
        {room && (
          <a className="button return" href={hashOf(routeOfRoom(room))}>
            {isAtStake(room) ? "Your game is still on: go back to it" : "Go back to your last game"}
          </a>
        )}
        {results && !room && (
          <section className="card">
            <h2>Your last race</h2>
            <Standings results={results} />
          </section>
        )}
        {!taught && (
          <section className="card lesson">
            <p>
              <strong>New here?</strong> Tap a tube, then another, to pour. Give each colour a tube
              of its own.
            </p>
            <a className="button" href="#/learn">
              Try it
            </a>
          </section>
        )}
        <Friends />
        <Modes />
        <Matchmaking />
      </div>
    </main>
  );
}

function Matchmaking() {
  const [players, setPlayers] = useState(4);
  const [difficulty, setDifficulty] = useState<Difficulty>("medium");
  const [bots, setBots] = useState(true);
  return (
    <section className="card">
      <h2>Choose your race</h2>
      <Choice
        label="Difficulty"
        options={DIFFICULTIES}
        value={difficulty}
        onChange={setDifficulty}
      />
      <SeatsField value={players} onChange={setPlayers} />
      <Switch label="Let bots fill empty seats" on={bots} onChange={setBots} />
      <button className="button" onClick={() => go(queueRoute(players, difficulty, bots))}>
        Find opponents
      </button>
      <p className="muted small">
        Races without bots are rated. <a href="#/ratings">See the ratings</a>
      </p>
    </section>
  );
}

/** Null until the server has said. */
function usePlayersOnline(): number | null {
  const [players, setPlayers] = useState<number | null>(null);
  useEffect(() => {
    const ask = (): void => {
      if (document.hidden) return;
      fetch("api/v1/status")
        .then((response) => response.json() as Promise<{ players?: number }>)
        .then((status) => setPlayers(status.players ?? null))
        .catch(() => setPlayers(null));
    };
    ask();
    const timer = setInterval(ask, STATUS_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  return players;
}
