// An event's page, for its entrants, its organisers and whoever has its link.

import type { LiveEvent } from "decant-client";
import { useState } from "react";
import { eventRoute, groupRoute, hashOf } from "../../app/route";
import { t } from "../../text/translate";
import { Icon } from "../../ui/Icon";
import { Invitation } from "../../ui/Invitation";
import { Loaded } from "../../ui/Loaded";
import { Message, Screen } from "../../ui/Screen";
import { Waiting } from "../../ui/Waiting";
import { Bracket } from "./Bracket";
import { Controls } from "./Controls";
import { Organisers } from "./Organisers";
import { Outcome } from "./Outcome";
import { OwnEntry } from "./OwnEntry";
import { Programme } from "./Programme";
import { Races } from "./Races";
import { Status } from "./Status";
import { Table } from "./Table";
import { Unavailable } from "./Unavailable";
import { useEvent, useTable } from "./useEvent";

/** In a larger event, every phone reading the whole table at every round would swamp the server. */
const SMALL_EVENT = 64;

export function EventPage({ id }: { id: string }) {
  const { event, failure, retry } = useEvent(id);
  if (failure) return <Unavailable failure={failure} onRetry={retry} />;
  if (event) return <Page event={event} />;
  return (
    <Message title={t("loading")}>
      <Waiting />
    </Message>
  );
}

function Page({ event }: { event: LiveEvent }) {
  const { id, code, phase, organiser, group } = event;
  const [asked, setAsked] = useState(false);
  const finished = phase === "finished";
  const whole = asked || organiser || event.entrants <= SMALL_EVENT || (finished && !event.you);
  const table = useTable(event, whole);
  const view = table.data;
  const invitation = event.entry_open && (
    <Invitation
      title={t("event-code")}
      about={group ? t("event-code-members") : t("event-code-about")}
      code={code}
      to={{ name: "event", id: code }}
      preview={{ event: event.id }}
    />
  );
  const brackets = view?.brackets.toReversed().map((bracket) => (
    <section key={bracket.stage} className="card">
      <h2>{t("bracket")}</h2>
      <Bracket bracket={bracket} view={view} />
    </section>
  ));
  // A tall bracket would push the table out of reach.
  const compact = view?.brackets.every(({ rounds: [first = []] }) => first.length <= 8);
  return (
    <Screen
      title={event.name}
      back={group ? t("the-group") : t("events")}
      to={group ? groupRoute(group) : { name: "events" }}
      className="spread"
      tools={
        <a className="button projector-link" href={hashOf(eventRoute(id, "projector"))}>
          <Icon name="screen" /> <span>{t("projector")}</span>
        </a>
      }
    >
      <div className="stack">
        <section className="card">
          {finished ? (
            <Outcome event={event} view={view} />
          ) : (
            <>
              <Status event={event} />
              {organiser && <Controls event={event} onChange={table.reload} />}
              <OwnEntry event={event} onRename={table.reload} />
            </>
          )}
        </section>
        {organiser && invitation}
      </div>
      <div className="stack spread-side">
        {compact && brackets}
        {whole && !view ? (
          <Loaded of={table}>{() => null}</Loaded>
        ) : (
          !view?.cancelled && (
            <Table event={event} view={view} onChange={table.reload} onAsk={() => setAsked(true)} />
          )
        )}
        {!compact && brackets}
      </div>
      <div className="stack">
        {view && view.races.length > 0 && <Races view={view} />}
        <Programme event={event} view={view} />
        {!organiser && invitation}
        {organiser && view && !finished && <Organisers view={view} onChange={table.reload} />}
      </div>
    </Screen>
  );
}
