// Those who were removed from an event or a group, and the way to undo that.

import type { Player } from "decant-client/protocol/api";
import { tagged, tagNamesakes } from "../text/namesakes";
import { t } from "../text/translate";
import { Name } from "./Name";

export function Removed(props: { players: Player[]; onReadmit: (id: string) => void }) {
  const tags = tagNamesakes(props.players);
  if (props.players.length === 0) return null;
  return (
    <>
      <h3>{t("removed")}</h3>
      <ul className="people">
        {props.players.map((player) => (
          <li key={player.id}>
            <Name name={player.name} tag={tags.get(player.id)} />
            <button
              className="button"
              aria-label={t("readmit-player", { name: tagged(player, tags) })}
              onClick={() => props.onReadmit(player.id)}
            >
              {t("readmit")}
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
