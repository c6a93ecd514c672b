// Entering and leaving an event over the socket, as calls that can fail.

import { ApiError } from "decant-client";
import type { ClientMessage } from "decant-client/protocol/client";
import { connection } from "../../app/client";

export function enterEvent({ code }: { code: string }): Promise<void> {
  return ask({ type: "join_event", code });
}

export function leaveEvent({ id }: { id: string }): Promise<void> {
  return ask({ type: "leave_event", id });
}

/** The server deals with messages in order, so a refusal comes before the answer to a ping. */
async function ask(request: ClientMessage): Promise<void> {
  if (connection.state.status !== "online") throw new ApiError();
  const refusals: ApiError[] = [];
  const stop = connection.messages.subscribe((message) => {
    if (message.type === "error" && message.request === request.type) {
      refusals.push(new ApiError(message));
    }
  });
  connection.send(request);
  const answered = await connection.ping();
  stop();
  if (refusals[0] ?? !answered) throw refusals[0] ?? new ApiError();
}
