// A group's front page: its events, its table, and the way to the rest.

import type { GroupView } from "decant-client/protocol/api";
import { useSignInOptions } from "../../app/account-client";
import { connection } from "../../app/client";
import { groupApi } from "../../app/event-client";
import { begin } from "../../app/navigation";
import { useRefresh, useResource } from "../../app/resource";
import { eventRoute, groupRoute, hashOf, libraryRoute } from "../../app/route";
import { t } from "../../text/translate";
import { Entry } from "../../ui/Entry";
import { Invitation } from "../../ui/Invitation";
import { Problem } from "../../ui/Loaded";
import { Screen } from "../../ui/Screen";
import { useField } from "../../ui/useField";
import { EventList } from "../event/EventList";
import { REFRESH_MS } from "./GroupScreen";
import { SeasonTable } from "./SeasonTable";

/** The most that a room has. */
const SEATS = 50;

export function GroupPage({ group }: { group: GroupView }) {
  const { id, code, members, role } = group;
  const self = useField(connection, "player")?.id;
  const events = useResource(groupApi.events, [id]);
  useRefresh(events.reload, REFRESH_MS);
  const cards = useSignInOptions().data?.cards;
  const staff = role !== "member";
  const alias = group.made_up_names && !staff && members.find(({ id }) => id === self)?.name;
  const openRoom = (spectate: boolean): void =>
    begin({ type: "create_room", settings: { players: SEATS, group: id }, spectate });
  return (
    <Screen title={group.name} back={t("groups")} to={{ name: "groups" }} className="spread">
      <div className="stack">
        {alias && <p className="card">{t("own-made-up-name", { name: alias })}</p>}
        {code && (
          <Invitation
            title={t("group-code")}
            about={t("group-code-about")}
            code={code}
            to={{ name: "group", id: code }}
            preview={{ invite: "group" }}
          />
        )}
        {staff && (
          <section className="card">
            <h2>{t("group-race")}</h2>
            <a className="button primary" href={hashOf(eventRoute("new", id))}>
              {t("hold-event")}
            </a>
            <div className="actions">
              <button className="button" onClick={() => openRoom(false)}>
                {t("create-room")}
              </button>
              <button className="button" onClick={() => openRoom(true)}>
                {t("host-and-watch")}
              </button>
            </div>
            <p className="muted small">{t("room-of-group")}</p>
          </section>
        )}
        {events.data?.length ? <EventList title={t("events")} events={events.data} /> : null}
        {!events.data && <Problem failure={events.failure} />}
        {!staff && events.data?.length === 0 && (
          <p className="card muted">{t("group-no-events")}</p>
        )}
      </div>
      <div className="stack spread-side">
        <nav className="card entries" aria-label={t("group-pages")}>
          <Entry
            to={groupRoute(id, "members")}
            icon="people"
            name={t("members")}
            about={t("member-count", { members: members.length })}
          />
          {role === "owner" && cards && (
            <Entry
              to={groupRoute(id, "cards")}
              icon="key"
              name={t("cards")}
              about={t("cards-about")}
            />
          )}
          {staff && (
            <Entry
              to={groupRoute(id, "progress")}
              icon="chart"
              name={t("progress")}
              about={t("progress-about")}
            />
          )}
          <Entry
            to={groupRoute(id, "boards")}
            icon="calendar"
            name={t("group-boards")}
            about={t("group-boards-about")}
          />
          <Entry
            to={libraryRoute("groups", id)}
            icon="grid"
            name={t("library-puzzles")}
            about={t("library-of-this-group")}
          />
          <Entry
            to={groupRoute(id, "settings")}
            icon="settings"
            name={t("group-settings")}
            about={t("group-settings-about", { role })}
          />
        </nav>
        <SeasonTable group={group} />
      </div>
    </Screen>
  );
}
