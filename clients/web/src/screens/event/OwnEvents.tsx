// The events that the player has entered or organises.

import { eventApi } from "../../app/event-client";
import { useRefresh, useRefreshOnNews, useResource } from "../../app/resource";
import { eventRoute, hashOf } from "../../app/route";
import { t } from "../../text/translate";
import { Icon } from "../../ui/Icon";
import { Loaded } from "../../ui/Loaded";
import { Screen } from "../../ui/Screen";
import { EventList } from "./EventList";

const REFRESH_MS = 30_000;

export function OwnEvents() {
  const events = useResource(eventApi.own, []);
  useRefresh(events.reload, REFRESH_MS);
  useRefreshOnNews(events.reload);
  return (
    <Screen title={t("events")}>
      <section className="card">
        <p className="muted">{t("events-intro")}</p>
        <a className="button primary" href={hashOf(eventRoute("new"))}>
          <Icon name="plus" /> {t("hold-event")}
        </a>
      </section>
      <Loaded of={events}>
        {(all) =>
          all.length > 0 ? (
            <EventList title={t("own-events")} events={all} />
          ) : (
            <p className="placeholder">{t("own-events-empty")}</p>
          )
        }
      </Loaded>
    </Screen>
  );
}
