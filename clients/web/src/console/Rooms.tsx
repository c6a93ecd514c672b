// The rooms that are open, and one of them as a spectator would see it.

import type { Room } from "decant-client";
import type { Player } from "decant-client/protocol/server";
import { Suspense, useState } from "react";
import { Clock } from "../screens/race/Clock";
import { AllBoards } from "../screens/race/Rivals";
import { dotted, formatList } from "../text/format";
import { describeSettings, nameGameKind } from "../text/names";
import { t } from "../text/translate";
import { Title } from "../ui/Screen";
import { Switch } from "../ui/Switch";
import { Action } from "./Action";
import { admin } from "./api";
import { List, WholeList } from "./List";
import { Live, useLive } from "./Live";
import { PlayerLink } from "./PlayerLink";
import { hrefOf } from "./route";
import { Search } from "./Search";

const WATCH_EVERY_MS = 1000;
const NAMES_SHOWN = 3;

export function Rooms() {
  const [search, setSearch] = useState<string>();
  const [racing, setRacing] = useState(false);
  return (
    <>
      <Title text={t("console-rooms")} />
      <section className="card">
        <div className="filters">
          <Search label={t("console-rooms-search")} onSearch={setSearch} />
          <Switch label={t("console-racing-only")} on={racing} onChange={setRacing} />
        </div>
        <List
          label={t("console-rooms")}
          empty={t("console-rooms-empty")}
          read={admin.rooms}
          filter={{ search, racing: racing || undefined }}
          keyOf={({ id }) => id}
          columns={[
            [t("room"), ({ id }) => <code>{id}</code>],
            [t("game"), ({ game }) => nameGameKind(game)],
            [t("console-kind"), ({ kind }) => t("console-room-kind", { kind })],
            [t("console-state"), ({ phase }) => t("console-room-phase", { phase })],
            [
              t("console-seats"),
              ({ players, seats }) => t("console-of", { some: players.length, all: seats }),
            ],
            [t("console-players"), ({ players }) => nameSome(players)],
          ]}
          actions={({ id }, reload) => (
            <>
              <a className="button" href={hrefOf("rooms", id)}>
                {t("console-watch")}
              </a>
              <Close id={id} onDone={reload} />
            </>
          )}
        />
      </section>
    </>
  );
}

function nameSome(players: Player[]): string {
  const names = players.slice(0, NAMES_SHOWN).map(({ name }) => t("console-name", { name }));
  const count = players.length - NAMES_SHOWN;
  return count > 0 ? `${formatList(names, "unit")} ${t("and-more", { count })}` : formatList(names);
}

function Close({ id, onDone }: { id: string; onDone: () => void }) {
  return (
    <Action
      label={t("console-close-room")}
      ask={{
        title: t("console-close-room-title", { id }),
        warning: t("console-close-room-warning"),
      }}
      act={() => admin.closeRoom(id).then(() => t("console-close-room-done", { id }))}
      onDone={onDone}
    />
  );
}

export function RoomPage({ id }: { id: string }) {
  const room = useLive(admin.room, [id], WATCH_EVERY_MS);
  return (
    <>
      <Title text={t("console-room-title", { id })} />
      <Live of={room}>{(room) => <Watched id={id} room={room} />}</Live>
    </>
  );
}

function Watched({ id, room }: { id: string; room: Room }) {
  const { kind, phase, puzzle, players, event } = room;
  return (
    <>
      <div className="summary">
        <p className="muted">
          {dotted(
            t("console-room-kind", { kind }),
            t("console-room-phase", { phase }),
            room.code && describeSettings(room.settings),
          )}
        </p>
        {phase === "racing" && <Clock room={room} />}
        {event && (
          <a className="button" href={hrefOf("events", event.id)}>
            {t("console-event")}
          </a>
        )}
        <Close id={id} onDone={() => location.replace(hrefOf("rooms"))} />
      </div>
      {puzzle && (
        <div className="watched">
          <Suspense>
            <AllBoards puzzle={puzzle} players={players} />
          </Suspense>
        </div>
      )}
      <section className="card">
        <WholeList
          label={t("console-players")}
          empty={t("console-room-empty")}
          rows={players}
          keyOf={({ seat }) => String(seat)}
          columns={[
            [
              t("name"),
              ({ id, name, bot }) => (bot ? <bdi>{name}</bdi> : <PlayerLink id={id} name={name} />),
            ],
            [t("console-moves"), ({ moves }) => moves],
          ]}
        />
      </section>
    </>
  );
}
