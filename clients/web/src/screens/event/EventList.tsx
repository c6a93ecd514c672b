// Links to events, with those that are under way or to come first.

import type { EventHeading } from "decant-client/protocol/api";
import { useState } from "react";
import { eventRoute } from "../../app/route";
import { describeHeading } from "../../text/events";
import { t } from "../../text/translate";
import { Entry } from "../../ui/Entry";

const AT_FIRST = 8;
const ORDER = { running: 0, open: 1, finished: 2 };
const ICONS = { running: "bolt", open: "calendar", finished: "trophy" } as const;

export function EventList({ title, events }: { title: string; events: EventHeading[] }) {
  const [all, setAll] = useState(false);
  const sorted = events.toSorted(
    (a, b) => ORDER[a.phase] - ORDER[b.phase] || b.created_ms - a.created_ms,
  );
  return (
    <nav className="card entries" aria-label={title}>
      <h2>{title}</h2>
      {sorted.slice(0, all ? undefined : AT_FIRST).map((event) => (
        <Entry
          key={event.id}
          to={eventRoute(event.id)}
          icon={ICONS[event.phase]}
          name={event.name}
          about={describeHeading(event)}
        />
      ))}
      {!all && events.length > AT_FIRST && (
        <button className="button quiet" onClick={() => setAll(true)}>
          {t("show-more")}
        </button>
      )}
    </nav>
  );
}
