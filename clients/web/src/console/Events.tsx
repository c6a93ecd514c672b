// The events that are yet to finish, and one of them as it stands.

import type { EventHeading, EventView } from "decant-client/protocol/admin";
import { useState } from "react";
import { describeHeading, nameRound, nameStage } from "../text/events";
import { dotted, formatCount, formatMoment, formatTime } from "../text/format";
import { t } from "../text/translate";
import { Pager } from "../ui/Pager";
import { Title } from "../ui/Screen";
import { Action } from "./Action";
import { admin, PAGE_SIZE } from "./api";
import { List, WholeList } from "./List";
import { Live, useLive } from "./Live";
import { PlayerLink } from "./PlayerLink";
import { hrefOf } from "./route";
import { Table } from "./Table";

const WATCH_EVERY_MS = 2000;

export function Events() {
  return (
    <>
      <Title text={t("console-events")} />
      <section className="card">
        <List
          label={t("console-events")}
          empty={t("console-events-empty")}
          read={admin.events}
          keyOf={({ id }) => id}
          columns={[
            [t("name"), ({ name }) => <bdi>{name}</bdi>],
            [t("console-code"), ({ code }) => <code>{code}</code>],
            [t("console-state"), describeHeading],
            [t("console-made"), ({ created_ms }) => formatMoment(created_ms)],
          ]}
          actions={(event, reload) => (
            <>
              <a className="button" href={hrefOf("events", event.id)}>
                {t("console-watch")}
              </a>
              <End event={event} onDone={reload} />
            </>
          )}
        />
      </section>
    </>
  );
}

function End({ event: { id, name }, onDone }: { event: EventHeading; onDone: () => void }) {
  return (
    <Action
      label={t("console-end-event")}
      ask={{
        title: t("console-end-event-title", { name }),
        warning: t("console-end-event-warning"),
      }}
      act={() => admin.closeEvent(id).then(() => t("console-end-event-done", { name }))}
      onDone={onDone}
    />
  );
}

export function EventPage({ id }: { id: string }) {
  const [index, setIndex] = useState(0);
  const event = useLive(admin.event, [id, index * PAGE_SIZE], WATCH_EVERY_MS);
  return (
    <>
      <Title text={event.data?.name ?? t("console-event")} />
      <Live of={event}>
        {(view) => (
          <>
            <div className="summary">
              <p className="muted">
                {dotted(view.code, describeHeading(view), ...view.stages.map(nameStage))}
              </p>
              {view.phase !== "finished" && <End event={view} onDone={event.reload} />}
            </div>
            <section className="card">
              <h2>
                {t("standings")} <span className="muted">{formatCount(view.entrants)}</span>
              </h2>
              <Table
                label={t("standings")}
                empty={t("no-entrants")}
                rows={view.standings}
                keyOf={({ id }) => id}
                columns={[
                  [t("name"), ({ id, name }) => <PlayerLink id={id} name={name} />],
                  [t("console-rank"), ({ rank }) => rank],
                  [t("console-points"), ({ points }) => formatCount(points)],
                  [t("console-races"), ({ races }) => races],
                  [t("time"), ({ total_ms }) => formatTime(total_ms, true)],
                ]}
              />
              <Pager index={index} more={view.next !== null} onTurn={setIndex} />
            </section>
            <Races view={view} />
          </>
        )}
      </Live>
    </>
  );
}

function Races({ view }: { view: Pick<EventView, "races" | "stages"> }) {
  return (
    <section className="card">
      <h2>{t("console-races")}</h2>
      <WholeList
        label={t("console-races")}
        empty={t("console-none")}
        rows={view.races.toReversed()}
        keyOf={({ race }) => race}
        columns={[
          [t("console-round"), ({ stage, round }) => nameRound(view.stages, stage, round)],
          [t("racers"), ({ players }) => players.length],
        ]}
        actions={({ race, finished }) => (
          <a
            className="button"
            href={finished ? hrefOf("replays", race) : hrefOf("rooms", `heat/${race}`)}
          >
            {finished ? t("replay") : t("console-watch")}
          </a>
        )}
      />
    </section>
  );
}
