// An event's races, by round, each leading to its results and replay.

import type { EventRace, EventView } from "decant-client/protocol/api";
import { useState } from "react";
import { connection } from "../../app/client";
import { nameRound } from "../../text/events";
import { formatList } from "../../text/format";
import { tagged, tagNamesakes } from "../../text/namesakes";
import { t } from "../../text/translate";
import { Entry } from "../../ui/Entry";
import { Switch } from "../../ui/Switch";
import { useField } from "../../ui/useField";

const AT_FIRST = 8;
const NAMES_SHOWN = 4;

export function Races({ view }: { view: EventView }) {
  const self = useField(connection, "player")?.id ?? "";
  const [limit, setLimit] = useState(AT_FIRST);
  const [ownOnly, setOwnOnly] = useState(false);
  const people = [...view.standings, ...view.removed];
  const tags = tagNamesakes(people);
  const names = new Map(people.map((player) => [player.id, tagged(player, tags)]));
  const over = view.races.filter(isReleased(view));
  const own = over.filter(({ players }) => players.includes(self));
  const races = (ownOnly ? own : over).toSorted((a, b) => b.stage - a.stage || b.round - a.round);

  function describe({ players }: EventRace): string {
    const shown = players.slice(0, NAMES_SHOWN).map((id) => names.get(id) ?? t("former-entrant"));
    const count = players.length - NAMES_SHOWN;
    return count > 0
      ? `${formatList(shown, "unit")} ${t("and-more", { count })}`
      : formatList(shown);
  }

  return (
    <nav className="card entries event-races" aria-label={t("event-races")}>
      <h2>{t("event-races")}</h2>
      {own.length > 0 && over.length > AT_FIRST && (
        <Switch label={t("own-races-only")} on={ownOnly} onChange={setOwnOnly} />
      )}
      {races.slice(0, limit).map((race) => (
        <Entry
          key={race.race}
          to={{ name: "results", id: race.race }}
          name={nameRound(view.stages, race.stage, race.round)}
          about={describe(race)}
        />
      ))}
      {races.length > limit && (
        <button className="button quiet" onClick={() => setLimit(limit * 4)}>
          {t("show-more")}
        </button>
      )}
      {over.length < view.races.length && <p className="muted small">{t("races-kept-back")}</p>}
    </nav>
  );
}

/** The server keeps a replay back while anyone could still race its puzzle. */
function isReleased({ phase, races, settings }: EventView): (race: EventRace) => boolean {
  const roundOf = ({ stage, round }: EventRace): string => `${stage}/${round}`;
  const open = new Set(races.filter(({ finished }) => !finished).map(roundOf));
  return (race) => phase === "finished" || (!settings.own_puzzle && !open.has(roundOf(race)));
}
