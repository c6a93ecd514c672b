// What an entrant sees of their events while on another screen or in another game.

import type { LiveEvent, Room } from "decant-client";
import { useState } from "react";
import { eventSession, roomSession } from "../../app/client";
import { isGameRoute } from "../../app/navigation";
import { eventRoute, hashOf, type Route } from "../../app/route";
import { t } from "../../text/translate";
import { Icon } from "../../ui/Icon";
import { useField } from "../../ui/useField";
import "./event.css";
import { isHeldUp } from "./seats";
import { GiveWay, useNext } from "./Status";
import { useWait } from "./useEvent";

/** An event that is further off than this is mentioned only on Home. */
const SOON_MS = 15 * 60_000;

export default function EventReminders({ route }: { route: Route }) {
  const room = useField(roomSession, "room");
  const events = useField(eventSession, "entered").filter(
    ({ id }) => route.name !== "events" || route.id !== id,
  );
  const calling = events.find((event) => isHeldUp(event, room));
  if (calling && room) return <Call key={calling.id} event={calling} room={room} />;
  if ((room && isGameRoute(route)) || (route.name === "events" && route.part === "projector"))
    return null;
  return (
    <aside className="reminders event-reminders" aria-label={t("events")}>
      {events
        .filter(({ you }) => you?.status !== "out")
        .toSorted((a, b) => a.id.localeCompare(b.id))
        .map((event) => (
          <Reminder key={event.id} event={event} always={route.name === "home"} />
        ))}
    </aside>
  );
}

/** It may come in mid-tap, so its button asks first. */
function Call({ event, room }: { event: LiveEvent; room: Room }) {
  const [dismissed, setDismissed] = useState(false);
  if (dismissed) return null;
  return (
    <aside className="card event-call" aria-label={t("events")}>
      <p role="alert">{t("race-calls", { name: event.name })}</p>
      <GiveWay room={room} label={t("answer-call")} />
      <button
        className="button quiet round"
        aria-label={t("dismiss")}
        onClick={() => setDismissed(true)}
      >
        <Icon name="close" />
      </button>
    </aside>
  );
}

function Reminder({ event, always }: { event: LiveEvent; always: boolean }) {
  const { text, time } = useNext(event);
  const wait = useWait(event, event.starts_in_ms) ?? Infinity;
  if (!always && event.phase === "open" && wait > SOON_MS) return null;
  const next = event.you?.status === "away" ? t("reminder-away") : `${text} ${time ?? ""}`;
  return (
    <a className="button return" href={hashOf(eventRoute(event.id))}>
      <span>
        <bdi>{event.name}</bdi>
        <small>{next}</small>
      </span>
    </a>
  );
}
