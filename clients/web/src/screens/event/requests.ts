// Entering and leaving an event over the socket, as calls that can fail.

import { connection } from "../../app/client";

export function enterEvent({ code }: { code: string }): Promise<void> {
  return connection.ask({ type: "join_event", code });
}

export function leaveEvent({ id }: { id: string }): Promise<void> {
  return connection.ask({ type: "leave_event", id });
}
