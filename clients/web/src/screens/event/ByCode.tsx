// An invitation: it enters the event that has a code, and opens its page.

import { asApiError } from "decant-client";
import { useEffect } from "react";
import { connection } from "../../app/client";
import { eventApi } from "../../app/event-client";
import { go } from "../../app/navigation";
import { notify } from "../../app/notices";
import { useResource } from "../../app/resource";
import { eventRoute } from "../../app/route";
import { describeError } from "../../text/refusals";
import { t } from "../../text/translate";
import { Message } from "../../ui/Screen";
import { useField } from "../../ui/useField";
import { Waiting } from "../../ui/Waiting";
import { enterEvent } from "./requests";
import { Unavailable } from "./Unavailable";

/** With `orRoom`, a code that no event has is tried as a room's. */
export function ByCode({ code, orRoom }: { code: string; orRoom: boolean }) {
  const { data: event, failure, reload } = useResource(eventApi.find, [code]);
  const online = useField(connection, "status") === "online";
  const isRoom = orRoom && failure?.code === "event_not_found";
  useEffect(() => {
    if (isRoom) go({ name: "room", code }, { replace: true });
  }, [isRoom, code]);
  useEffect(() => {
    if (!event || !online) return;
    // An organiser who tries their own link doesn't mean to race.
    if (event.phase !== "finished" && event.creator !== connection.state.player?.id) {
      enterEvent(event).catch((error: unknown) =>
        notify(describeError(asApiError(error)), { lasting: true }),
      );
    }
    go(eventRoute(event.id), { replace: true });
  }, [event, online]);

  if (failure && !isRoom) return <Unavailable failure={failure} onRetry={reload} />;
  return (
    <Message title={t("looking-up", { code })}>
      <Waiting />
      <a className="button" href="#/">
        {t("cancel")}
      </a>
    </Message>
  );
}
