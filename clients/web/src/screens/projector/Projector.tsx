// An event for a whole room to see. It goes from the invitation to the podium with no hands.

import type { LiveEvent } from "decant-client";
import { useEffect } from "react";
import { go } from "../../app/navigation";
import { eventRoute, hashOf } from "../../app/route";
import { dotted } from "../../text/format";
import { t } from "../../text/translate";
import { Icon } from "../../ui/Icon";
import { Message, Title } from "../../ui/Screen";
import { Waiting } from "../../ui/Waiting";
import { Bracket } from "../event/Bracket";
import { PaceButton } from "../event/Controls";
import { describeEnd } from "../event/Outcome";
import { Podium } from "../event/Podium";
import { describePosition, useNext } from "../event/Status";
import { Unavailable } from "../event/Unavailable";
import { useEvent, useTable } from "../event/useEvent";
import { Boards, useLeadingHeat } from "./Boards";
import { Joining } from "./Joining";
import { Ladder } from "./Ladder";
import "./projector.css";

/** A screen that is left on moves to next week's event after this long. */
const PODIUM_MS = 30 * 60_000;
/** The most pairs that a column has room for. */
const MOST_PAIRS = 8;

export default function Projector({ id }: { id: string }) {
  const { event, failure, retry } = useEvent(id);
  useWakeLock();
  if (failure) return <Unavailable failure={failure} onRetry={retry} />;
  if (event) return <Show event={event} />;
  return (
    <Message title={t("loading")}>
      <Waiting />
    </Message>
  );
}

function Show({ event }: { event: LiveEvent }) {
  const { id, phase, next_event: nextEvent } = event;
  const view = useTable(event, true).data;
  const heat = useLeadingHeat(event);
  const rows = view?.standings ?? event.leaders;
  const latest = view?.brackets.at(-1);
  const playing = latest && latest.stage >= (event.stage ?? 0) ? latest : undefined;
  const bracket = (playing?.rounds.at(-1)?.length ?? Infinity) <= MOST_PAIRS ? playing : undefined;
  // The rounds that are over give way to larger type.
  const [first, present] = [bracket?.rounds[0]?.length ?? 0, bracket?.rounds.at(-1)?.length ?? 0];
  const pairs = Math.min(first, Math.max(present, MOST_PAIRS / 2));
  const drawn = bracket && view && <Bracket bracket={bracket} view={view} mostPairs={pairs} />;
  useEffect(() => {
    if (!nextEvent) return;
    const next = eventRoute(nextEvent, "projector");
    const timer = setTimeout(() => go(next, { replace: true }), PODIUM_MS);
    return () => clearTimeout(timer);
  }, [nextEvent]);

  const scene = phase !== "running" ? phase : heat ? "boards" : drawn ? "bracket" : "table";
  return (
    <main className="projector" data-scene={scene}>
      <header>
        <div>
          <Title text={event.name} />
          <p className="muted">
            {dotted(describePosition(event), t("entrant-count", { entrants: event.entrants }))}
          </p>
        </div>
        {phase === "finished" ? <h2>{describeEnd(event)}</h2> : <Next event={event} />}
      </header>
      {scene !== "table" && (
        <div className="feature" data-pairs={pairs}>
          {scene === "open" && <Joining event={event} />}
          {scene === "boards" && heat && <Boards room={heat} />}
          {scene === "bracket" && drawn}
          {scene === "finished" && <Podium rows={rows} />}
        </div>
      )}
      {!view?.cancelled && <Ladder event={event} rows={rows} view={view} scene={scene} />}
      <footer>
        {phase === "running" && event.entry_open && <Joining event={event} />}
        <div className="projector-tools">
          {event.organiser && phase !== "finished" && <PaceButton event={event} />}
          {document.fullscreenEnabled && (
            <button
              className="button quiet round"
              aria-label={t("full-screen")}
              onClick={toggleFullScreen}
            >
              <Icon name="screen" />
            </button>
          )}
          <a
            className="button quiet round"
            href={hashOf(eventRoute(id))}
            aria-label={t("to-event")}
          >
            <Icon name="close" />
          </a>
        </div>
      </footer>
    </main>
  );
}

function Next({ event }: { event: LiveEvent }) {
  const { text, time } = useNext(event);
  return (
    <h2>
      {text} {time && <span role="timer">{time}</span>}
    </h2>
  );
}

function toggleFullScreen(): void {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  // A browser that refuses leaves the page as it is.
  change.catch(() => undefined);
}

/** Keeps the display on, where the browser allows it. A hidden page loses its lock. */
function useWakeLock(): void {
  useEffect(() => {
    if (!("wakeLock" in navigator)) return;
    let lock: Promise<WakeLockSentinel | null> | undefined;
    const ask = (): void => {
      if (!document.hidden) lock = navigator.wakeLock.request().catch(() => null);
    };
    ask();
    document.addEventListener("visibilitychange", ask);
    return () => {
      document.removeEventListener("visibilitychange", ask);
      void lock?.then((held) => held?.release());
    };
  }, []);
}
