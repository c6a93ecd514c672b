// A private room before its race: the invitation, the seats, and what will be played.

import type { Room } from "decant-client";
import { useState } from "react";
import { connection, isHosting, roomSession } from "../../app/client";
import { go, routeOfRoom } from "../../app/navigation";
import { shareLink } from "../../app/share-link";
import { describeSettings } from "../../text/names";
import { t } from "../../text/translate";
import { CopyField } from "../../ui/CopyField";
import { Icon } from "../../ui/Icon";
import { Invitation } from "../../ui/Invitation";
import { Screen } from "../../ui/Screen";
import { Admission } from "../host/Admission";
import { LeaveAsHost } from "../host/LeaveAsHost";
import { FEW_SEATS, Roster } from "../host/Roster";
import { PuzzleName } from "../library/PuzzleName";
import { Rename } from "../profile/Rename";
import { HistoryLink } from "../results/links";
import { BookedLobby } from "./BookedLobby";
import "./lobby.css";
import { NextRace } from "./NextRace";
import { Setup } from "./Setup";
import { useOwnPuzzle } from "./useOwnPuzzle";

const SKILLS = ["beginner", "casual", "skilled", "expert", "perfect"];

export default function Lobby({ room }: { room: Room }) {
  return room.booked ? <BookedLobby room={room} /> : <HostedLobby room={room} />;
}

function HostedLobby({ room }: { room: Room }) {
  const hosting = isHosting(room);
  const free = room.settings.players - room.players.length;
  const ownPuzzle = useOwnPuzzle(room);
  return (
    <Screen
      title={hosting ? t("your-room") : t("lobby")}
      back={hosting ? t("home") : t("leave-room")}
      className={room.players.length > FEW_SEATS ? "lobby crowded" : "lobby"}
    >
      {room.code && <RoomInvitation code={room.code} />}
      <section className="card lobby-racers">
        <h2>
          {t("racers")}{" "}
          <span className="muted">
            {t("seats-taken", { taken: room.players.length, seats: room.settings.players })}
          </span>
        </h2>
        <Roster room={room} />
        {free > 0 && <p className="muted">{t("seats-free", { seats: free })}</p>}
        {room.seat !== null && <Rename className="button" onDone={() => showNewName(room)} />}
        {hosting && free > 0 && <AddBot />}
        {hosting && <Admission room={room} />}
      </section>
      <section className="card">
        <h2>{t("the-race")}</h2>
        {hosting ? (
          <Setup room={room} ownPuzzle={ownPuzzle} />
        ) : (
          <p>
            {room.settings.puzzle_id ? (
              <PuzzleName id={room.settings.puzzle_id} />
            ) : (
              describeSettings(room.settings)
            )}
          </p>
        )}
        {room.group && <p className="muted small">{t("room-of-group")}</p>}
        <div className="actions">
          {room.history && <HistoryLink id={room.history} />}
          {hosting && <LeaveAsHost />}
        </div>
      </section>
      <NextRace room={room} prepare={hosting ? ownPuzzle.apply : undefined} />
    </Screen>
  );
}

function RoomInvitation({ code }: { code: string }) {
  return (
    <Invitation
      title={t("room-code")}
      about={t("room-code-about")}
      code={code}
      to={{ name: "room", code }}
      preview={{ invite: "race" }}
    >
      <details>
        <summary>{t("for-spectators")}</summary>
        <CopyField
          label={t("spectators-link")}
          text={shareLink({ name: "watch", code }, { invite: "watch" })}
        />
      </details>
    </Invitation>
  );
}

/** A seat keeps the name that it was taken under, and a host who took a new one would lose the room. */
function showNewName(room: Room): void {
  const { player } = connection.state;
  if (player && isHosting(room)) {
    roomSession.request({ type: "rename_player", id: player.id, name: player.name });
  } else {
    roomSession.leave();
    go(routeOfRoom(room), { replace: true });
  }
}

function AddBot() {
  const [skill, setSkill] = useState("casual");
  return (
    <div className="row">
      <select
        aria-label={t("bot-skill")}
        value={skill}
        onChange={({ target }) => setSkill(target.value)}
      >
        {SKILLS.map((skill) => (
          <option key={skill} value={skill}>
            {t("skill-name", { skill })}
          </option>
        ))}
      </select>
      <button className="button" onClick={() => roomSession.request({ type: "add_bot", skill })}>
        <Icon name="plus" /> {t("add-bot")}
      </button>
    </div>
  );
}
