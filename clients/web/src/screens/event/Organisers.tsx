// Who runs an event, and naming another.

import type { EventView } from "decant-client/protocol/api";
import { useState } from "react";
import { api, connection } from "../../app/client";
import { eventApi, groupApi } from "../../app/event-client";
import { useResource, useTask } from "../../app/resource";
import { tagged, tagNamesakes } from "../../text/namesakes";
import { t } from "../../text/translate";
import { AskFirst } from "../../ui/AskFirst";
import { Problem } from "../../ui/Loaded";
import { Name } from "../../ui/Name";
import { useField } from "../../ui/useField";

export function Organisers({ view, onChange }: { view: EventView; onChange: () => void }) {
  const { id, organisers, creator } = view;
  const self = useField(connection, "player")?.id;
  const [chosen, setChosen] = useState("");
  const task = useTask();
  const candidates = useCandidates(view);
  const tags = tagNamesakes([...organisers, ...candidates]);
  const next = candidates.find((player) => player.id === chosen);
  return (
    <section className="card">
      <h2>{t("organisers")}</h2>
      <ul className="people">
        {organisers.map((player) => (
          <li key={player.id}>
            <Name name={player.name} tag={tags.get(player.id)} you={player.id === self} />
            {player.id !== creator && organisers.length > 1 && (
              <AskFirst
                label={t("dismiss-organiser")}
                title={t("dismiss-organiser-title", { name: tagged(player, tags) })}
                onYes={() => task.run(() => eventApi.dismiss(id, player.id).then(onChange))}
              >
                {t("dismiss-organiser-warning")}
              </AskFirst>
            )}
          </li>
        ))}
      </ul>
      {candidates.length > 0 && (
        <div className="row">
          <select
            aria-label={t("another-organiser")}
            value={next?.id ?? ""}
            onChange={({ target }) => setChosen(target.value)}
          >
            <option value="">{t("another-organiser")}</option>
            {candidates.map((player) => (
              <option key={player.id} value={player.id}>
                {tagged(player, tags)}
              </option>
            ))}
          </select>
          <button
            className="button"
            disabled={!next}
            onClick={() => task.run(() => eventApi.appoint(id, chosen).then(onChange))}
          >
            {t("add-organiser")}
          </button>
        </div>
      )}
      <p className="muted small">{t("organisers-about")}</p>
      <Problem failure={task.failure} />
    </section>
  );
}

/** Its entrants, and its group's members or else the organiser's friends. */
function useCandidates({ group, standings, organisers }: EventView) {
  const members = useResource(groupApi.read, group ? [group] : null).data?.members ?? [];
  const friends = useResource(api.friends, group ? null : []).data?.friends ?? [];
  const all = [...members, ...friends.map(({ player }) => player), ...standings];
  const byId = new Map(all.map((player) => [player.id, player]));
  for (const { id } of organisers) byId.delete(id);
  return [...byId.values()].sort((a, b) => a.name.localeCompare(b.name));
}
