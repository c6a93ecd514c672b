// A room, at whichever phase it has reached, or the way into it.

import { lazy, startTransition, useEffect, useState } from "react";
import { session } from "../app/navigation";
import { hashOf, type Route } from "../app/route";
import { isSolo, type Room } from "../net/room";
import { useField } from "../store";
import { Message } from "../ui/Screen";
import { Waiting } from "../ui/Waiting";
import { Countdown } from "./race/Countdown";
import { Race } from "./race/Race";
import { Refused } from "./Refused";
import { Results } from "./results/Results";

const Lobby = lazy(() => import("./lobby/Lobby"));
const SoloResults = lazy(() => import("./results/SoloResults"));

/** Time for the last pour to land before the results cover it. */
const LINGER_MS = 800;

const NO_SEAT = ["room_full", "wrong_phase", "not_admitted"];

export function RoomScreen({ route }: { route: Route }) {
  const room = useField(session, "room");
  const refusal = useField(session, "refusal");
  const wish = useField(session, "wish");
  const status = useField(session, "status");
  if (room) return <Phase key={room.race} room={room} />;
  if (refusal) {
    const watchable = NO_SEAT.includes(refusal.code) && route.name === "room";
    return (
      <Refused refusal={refusal} route={route}>
        {watchable && (
          <a className="button primary" href={hashOf({ name: "watch", code: route.code })}>
            Watch instead
          </a>
        )}
        {refusal.code === "level_locked" && (
          <a className="button primary" href="#/campaign">
            Campaign
          </a>
        )}
      </Refused>
    );
  }
  if (!wish && (status === "idle" || status === "online")) {
    return (
      <Message title="That game is over">
        <a className="button primary" href="#/">
          Home
        </a>
      </Message>
    );
  }
  return (
    <Message title={"code" in route ? `Entering room ${route.code}` : "Setting up"}>
      <Waiting />
      <a className="button" href="#/">
        Cancel
      </a>
    </Message>
  );
}

function Phase({ room }: { room: Room }) {
  const results = useField(session, "results");
  const [lingering, setLingering] = useState(room.phase !== "finished");
  useEffect(() => {
    if (!results) return;
    // As a transition, so that the board stays until the results' script has come.
    const timer = setTimeout(() => startTransition(() => setLingering(false)), LINGER_MS);
    return () => clearTimeout(timer);
  }, [results]);

  if (results && !lingering) {
    const Outcome = isSolo(room) ? SoloResults : Results;
    return <Outcome room={room} results={results} />;
  }
  if (room.puzzle) return <Race room={room} puzzle={room.puzzle} />;
  if (room.phase === "lobby" && room.kind === "private") return <Lobby room={room} />;
  return <Countdown room={room} />;
}
