// How a heat came out. It then leads back to its event by itself.

import type { FinishedRace, LiveEvent } from "decant-client";
import { useEffect } from "react";
import { eventSession } from "../../app/client";
import { go } from "../../app/navigation";
import { eventRoute } from "../../app/route";
import { t } from "../../text/translate";
import { Screen } from "../../ui/Screen";
import { useField } from "../../ui/useField";
import { RaceOutcome } from "../results/RaceOutcome";
import { useNext } from "./Status";

/** Time to find oneself in the table, and yet see the event's before the next round. */
const SHOWN_MS = 5000;

const back = (id: string): void => go(eventRoute(id), { replace: true });

export default function HeatResults({ id, finished }: { id: string; finished: FinishedRace }) {
  const event = useField(eventSession, "events")[id];
  const { room, results } = finished;
  useEffect(() => {
    const timer = setTimeout(() => back(id), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [id]);
  const series = event?.stages[room.event?.stage ?? 0]?.format === "series";
  return (
    <Screen title={t("heat-results")} back={t("to-event")} to={eventRoute(id)} className="docked">
      <RaceOutcome results={results} players={room.players} par={room.puzzle?.par} brief />
      {series && <p className="muted small">{t("heat-one-field")}</p>}
      <footer className="dock">
        {event && <Next event={event} />}
        <button className="button primary large" onClick={() => back(id)}>
          {t("to-event")}
        </button>
      </footer>
    </Screen>
  );
}

function Next({ event }: { event: LiveEvent }) {
  const { text, time } = useNext(event);
  return (
    <p className="muted">
      {text} {time}
    </p>
  );
}
