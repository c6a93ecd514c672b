// Whom the host keeps out: all newcomers, and those who were removed.

import type { Room } from "decant-client";
import { roomSession } from "../../app/client";
import { tagged, tagNamesakes } from "../../text/namesakes";
import { t } from "../../text/translate";
import { Name } from "../../ui/Name";
import { Switch } from "../../ui/Switch";
import "./host.css";

export function Admission({ room: { locked = false, removed = [], players } }: { room: Room }) {
  const tags = tagNamesakes([...players, ...removed]);
  return (
    <>
      <Switch
        label={t("lock-room")}
        about={t("lock-room-about")}
        on={locked}
        onChange={(locked) => roomSession.request({ type: "lock_room", locked })}
      />
      {removed.length > 0 && (
        <ul className="seats" data-few aria-label={t("removed")}>
          {removed.toReversed().map((player) => (
            <li key={player.id}>
              <Name name={player.name} tag={tags.get(player.id)} />
              <span className="seat-state muted">{t("removed")}</span>
              <button
                className="button"
                aria-label={t("readmit-player", { name: tagged(player, tags) })}
                onClick={() => roomSession.request({ type: "readmit_player", id: player.id })}
              >
                {t("readmit")}
              </button>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
