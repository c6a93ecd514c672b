// How an event ended, and ways to take its results away.

import type { LiveEvent } from "decant-client";
import type { EventView } from "decant-client/protocol/api";
import { eventRoute, hashOf } from "../../app/route";
import { eventMessage } from "../../text/events";
import { ordinal } from "../../text/format";
import { t } from "../../text/translate";
import { Download } from "../../ui/Download";
import { Share } from "../../ui/Share";
import { Podium } from "./Podium";

export function describeEnd({ stage, leaders: [first] }: LiveEvent): string {
  if (stage === null) return t("event-called-off");
  return first?.races ? t("verdict-winners", { count: 1, names: first.name }) : t("nobody-raced");
}

export function Outcome({ event, view }: { event: LiveEvent; view: EventView | null }) {
  const { id, code, you, entrants, next_event: next } = event;
  const held = event.stage !== null;
  return (
    <>
      <div className="event-status">
        <p className="muted small">{t("event-phase", { phase: "finished" })}</p>
        <h2>{describeEnd(event)}</h2>
        <p role="status">
          {held && you?.rank && t("own-final-rank", { place: ordinal(you.rank), entrants })}
          {you?.status === "removed" && t("entrant-status", { status: you.status })}
        </p>
      </div>
      <Podium rows={view?.standings ?? event.leaders} />
      {next && (
        <a className="button primary" href={hashOf(eventRoute(next))}>
          {t("next-week")}
        </a>
      )}
      {held && (
        <div className="actions">
          {view && <Share label={t("copy-as-text")} text={eventMessage(view)} />}
          <Download
            label={t("download-csv")}
            path={`events/${id}/standings.csv`}
            file={`decant-${code}-standings.csv`}
          />
          <Download
            label={t("download-record")}
            path={`events/${id}/record`}
            file={`decant-${code}-record.json`}
          />
        </div>
      )}
    </>
  );
}
