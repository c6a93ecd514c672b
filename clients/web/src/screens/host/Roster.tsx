// Who is in a room, and for its host, what can be done about each.

import type { Room } from "decant-client";
import type { ClientMessage } from "decant-client/protocol/client";
import type { RoomPlayer } from "decant-client/protocol/server";
import { useState } from "react";
import { connection, isHosting, roomSession } from "../../app/client";
import { tagged, tagNamesakes } from "../../text/namesakes";
import { t } from "../../text/translate";
import { Confirm } from "../../ui/Confirm";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { Name } from "../../ui/Name";
import { NameDialog } from "../../ui/NameDialog";
import { useField } from "../../ui/useField";
import "./host.css";

/** Up to this many keep a row each. */
export const FEW_SEATS = 10;

export function Roster({ room }: { room: Room }) {
  const self = useField(connection, "player")?.id;
  // By id, so that the dialog stays with its player when seats close up.
  const [chosen, setChosen] = useState<string | null>(null);
  const players = room.players.filter(({ left }) => !left);
  const tags = tagNamesakes(room.players);
  const managed = isHosting(room) && players.find(({ id }) => id === chosen);
  return (
    <>
      <ul className="seats" data-few={players.length <= FEW_SEATS}>
        {players.map((player) => {
          const { id, name, bot, ready, away } = player;
          return (
            <li key={id}>
              <Name name={name} tag={tags.get(id)} bot={bot} you={id === self} />
              {id === room.host && <span className="tag">{t("tag-host")}</span>}
              <span className={ready && !away ? "seat-state good" : "seat-state muted"}>
                {away
                  ? t("racer-away")
                  : room.phase !== "racing" &&
                    (ready ? t("ready") : <span className="unseen">{t("not-ready")}</span>)}
              </span>
              {isHosting(room) && id !== self && (
                <button
                  className="button quiet round"
                  aria-label={t("manage-player", { name: tagged(player, tags) })}
                  onClick={() => setChosen(id)}
                >
                  <Icon name="more" />
                </button>
              )}
            </li>
          );
        })}
      </ul>
      {managed && (
        <PlayerMenu
          player={managed}
          name={tagged(managed, tags)}
          racing={room.phase === "racing"}
          onClose={() => setChosen(null)}
        />
      )}
    </>
  );
}

interface MenuProps {
  player: RoomPlayer;
  name: string;
  racing: boolean;
  onClose: () => void;
}

function PlayerMenu({ player: { id, bot, away }, name, racing, onClose }: MenuProps) {
  const [step, setStep] = useState<"menu" | "rename" | "hand_over">("menu");

  function send(message: ClientMessage): void {
    onClose();
    roomSession.request(message);
  }

  if (step === "rename") {
    return (
      <NameDialog
        title={t("rename-title", { name })}
        about={t("rename-about")}
        onSave={(name) => send({ type: "rename_player", id, name })}
        onClose={onClose}
      >
        <button className="button quiet" onClick={() => send({ type: "rename_player", id })}>
          {t("rename-undo")}
        </button>
      </NameDialog>
    );
  }
  if (step === "hand_over") {
    return (
      <Confirm
        title={t("hand-over-title", { name })}
        yes={t("hand-over-yes")}
        onNo={onClose}
        onYes={() => roomSession.request({ type: "hand_over", id })}
      >
        {t("hand-over-warning")}
      </Confirm>
    );
  }
  return (
    <Dialog title={name} onClose={onClose}>
      <button className="button" onClick={() => setStep("rename")}>
        {t("rename-in-room")}
      </button>
      {!bot && !away && (
        <button className="button" onClick={() => setStep("hand_over")}>
          {t("hand-over")}
        </button>
      )}
      <button className="button danger" onClick={() => send({ type: "remove_player", id })}>
        {racing ? t("remove-from-race") : t("remove-from-room")}
      </button>
      <button className="button quiet" onClick={onClose}>
        {t("cancel")}
      </button>
    </Dialog>
  );
}
