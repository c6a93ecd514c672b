// A room, at whichever phase it has reached, or the way into it.

import { isSolo, type Room } from "decant-client";
import type { GameKind } from "decant-client/protocol/server";
import { lazy, startTransition, useEffect, useState } from "react";
import { connection, playSession, roomSession } from "../app/client";
import type { Route } from "../app/route";
import { kits } from "../games/kits";
import { withText } from "../text/load";
import { t } from "../text/translate";
import { Message } from "../ui/Screen";
import { useField } from "../ui/useField";
import { Waiting } from "../ui/Waiting";
import { Countdown } from "./race/Countdown";
import { Race } from "./race/Race";
import { Refused } from "./Refused";
import { Results } from "./results/Results";

const Lobby = lazy(() => withText(import("./lobby/Lobby")));
const HeatResults = lazy(() => withText(import("./event/HeatResults")));
const SoloResults = lazy(() => withText(import("./results/SoloResults")));

/** How long the board stays once it is still, before the results cover it. */
const LINGER_MS = 250;
/** Time for a rival's last move to be shown. */
const LEAST_SETTLE_MS = 550;

export function RoomScreen({ route }: { route: Route }) {
  const room = useField(roomSession, "room");
  const refusal = useField(roomSession, "refusal");
  const entering = useField(roomSession, "entering");
  const status = useField(connection, "status");
  if (refusal) return <Refused refusal={refusal} route={route} />;
  if (room && !entering) return <Phase room={room} />;
  if (!entering && (status === "idle" || status === "online")) {
    return (
      <Message title={t("game-over")}>
        <a className="button primary" href="#/">
          {t("home")}
        </a>
      </Message>
    );
  }
  return (
    <Message title={"code" in route ? t("entering-room", { code: route.code }) : t("setting-up")}>
      <Waiting />
      <a className="button" href="#/">
        {t("cancel")}
      </a>
    </Message>
  );
}

function Phase({ room }: { room: Room }) {
  const finished = useField(roomSession, "finished");
  const ended = finished?.results.race;
  const [revealed, setRevealed] = useState(ended);
  const { game } = room.settings;
  useEffect(() => kits.prepare(game), [game]);
  useEffect(() => {
    const { play } = playSession.state;
    const settle = play && kits.peek(play.name as GameKind)?.settleMs(play.game);
    const wait = Math.max(settle ?? 0, LEAST_SETTLE_MS) + LINGER_MS;
    // As a transition, so that the board stays until the results' script has come.
    const timer = setTimeout(() => startTransition(() => setRevealed(ended)), wait);
    return () => clearTimeout(timer);
  }, [ended]);

  if (finished && (revealed === ended || !room.puzzle)) {
    if (room.event) return <HeatResults key={ended} id={room.event.id} finished={finished} />;
    return isSolo(room) ? (
      <SoloResults key={ended} room={room} results={finished.results} />
    ) : (
      <Results key={ended} room={room} finished={finished} />
    );
  }
  if (room.puzzle) return <Race key={room.race} room={room} puzzle={room.puzzle} />;
  if (room.phase === "lobby" && room.kind === "private") return <Lobby room={room} />;
  return <Countdown room={room} />;
}
