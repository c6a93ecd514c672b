// The lobby of a room that was made ahead: its seats are reserved, and nobody is its host.

import { ownPlayer, type Room } from "decant-client";
import { connection, roomSession } from "../../app/client";
import { formatTime, formatWait } from "../../text/format";
import { describeOwnPuzzle, describeSettings } from "../../text/names";
import { tagNamesakes } from "../../text/namesakes";
import { t } from "../../text/translate";
import { Icon } from "../../ui/Icon";
import { Name } from "../../ui/Name";
import { Screen } from "../../ui/Screen";
import { useField } from "../../ui/useField";
import { useNow } from "../../ui/useNow";
import { FEW_SEATS } from "../host/Roster";

const HOUR_MS = 3_600_000;

export function BookedLobby({ room }: { room: Room }) {
  const { players, starts_in_ms: wait } = room;
  const self = useField(connection, "player")?.id;
  const me = ownPlayer(room);
  const own = room.settings.puzzle_id ? null : room.settings.own_puzzle;
  const tags = tagNamesakes(players);
  const here = players.filter(({ away, left }) => !away && !left).length;
  return (
    <Screen title={t("booked-title")}>
      {typeof wait === "number" && <Start at={room.receivedAt + wait} since={room.receivedAt} />}
      <section className="card">
        <h2>
          {t("racers")}{" "}
          <span className="muted">{t("booked-here", { here, all: players.length })}</span>
        </h2>
        <ul className="seats" data-few={players.length <= FEW_SEATS}>
          {players.map(({ id, name, bot, away, left, ready }) => (
            <li key={id}>
              <Name name={name} tag={tags.get(id)} bot={bot} you={id === self} />
              <span className={away || left ? "seat-state muted" : "seat-state good"}>
                {away || left ? t("booked-absent") : ready ? t("ready") : t("booked-present")}
              </span>
            </li>
          ))}
        </ul>
      </section>
      <section className="card">
        <h2>{t("the-race")}</h2>
        <p>
          {own
            ? t("booked-puzzle", { puzzle: describeOwnPuzzle(own) })
            : describeSettings(room.settings)}
        </p>
      </section>
      <footer className="dock">
        <p className="muted small">
          {wait === null ? t("booked-when-ready") : t("booked-on-time")}
        </p>
        {me && wait === null && (
          <div className="actions">
            <button
              className={me.ready ? "button" : "button primary"}
              aria-disabled={me.ready}
              onClick={() => roomSession.request({ type: "ready" })}
            >
              {me.ready && <Icon name="check" />} {t("ready")}
            </button>
          </div>
        )}
      </footer>
    </Screen>
  );
}

function Start({ at, since }: { at: number; since: number }) {
  const left = Math.max(0, at - Math.max(useNow(at), since));
  const wait = left > HOUR_MS ? formatWait(left) : formatTime(Math.ceil(left / 1000) * 1000);
  return (
    <div className="headline" role="timer">
      <h2>{t("booked-starts-in", { wait })}</h2>
    </div>
  );
}
