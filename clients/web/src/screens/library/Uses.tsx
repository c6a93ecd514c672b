// What else can be done with a puzzle: racing it, and making another from it.

import type { PuzzleEntry } from "decant-client/protocol/api";
import { isHosting, roomSession } from "../../app/client";
import { groupApi } from "../../app/event-client";
import { begin, go, routeOfRoom } from "../../app/navigation";
import { useResource } from "../../app/resource";
import { hashOf, libraryRoute } from "../../app/route";
import { shows } from "../../device/brand";
import { t } from "../../text/translate";
import { Icon } from "../../ui/Icon";
import { useField } from "../../ui/useField";

/** The host can start with fewer, or add more. */
const SEATS = 4;

export function Uses({ entry: { id, group, state } }: { entry: PuzzleEntry }) {
  const room = useField(roomSession, "room");
  // A group's puzzle is raced only in its own rooms and events, which members can't make.
  const role = useResource(groupApi.read, group ? [group] : null).data?.role;
  const raceable = state === "published" && (!group || (role !== undefined && role !== "member"));
  const between = room?.phase === "lobby" || room?.phase === "finished";
  const hosted = between && isHosting(room) && (!group || room.group === group) ? room : null;

  function race(): void {
    if (hosted) {
      const settings = { players: hosted.settings.players, puzzle_id: id };
      roomSession.request({ type: "change_settings", settings });
      roomSession.dismissResults();
      go(routeOfRoom(hosted));
    } else {
      begin({ type: "create_room", settings: { players: SEATS, puzzle_id: id, group } });
    }
  }

  return (
    <div className="stack puzzle-uses">
      {raceable && shows("rooms") && (
        <button className="button" onClick={race}>
          <Icon name="people" />{" "}
          {hosted ? t("library-race-here", { code: hosted.code ?? "" }) : t("library-race")}
        </button>
      )}
      {raceable && shows("events") && (
        <a className="button" href={hashOf(libraryRoute(id, "event"))}>
          <Icon name="trophy" /> {t("library-hold-event")}
        </a>
      )}
      {shows("library") && (
        <a className="button" href={hashOf({ name: "editor", id: "puzzle", part: id })}>
          <Icon name="brush" /> {t("open-in-editor")}
        </a>
      )}
    </div>
  );
}
