// Why a promise of the client's will never be kept, where the server has refused nothing.

import type { ConnectionState } from "./connection.js";
import { ApiError } from "./http/request.js";

const MESSAGES = {
  unreachable: "the server could not be reached",
  closed: "the client was closed, or this device was signed out",
  replaced: "the player has connected elsewhere",
  cancelled: "a later request took its place",
  left: "the player is no longer in that room or race",
};

export class ClientError extends Error {
  override readonly name = "ClientError";
  readonly code: keyof typeof MESSAGES;

  constructor(code: ClientError["code"], message = MESSAGES[code]) {
    super(message);
    this.code = code;
  }
}

/** Why a connection has stopped, unless it is up or will try again. */
export function failureOf({ status, refusal }: ConnectionState): ApiError | ClientError | null {
  switch (status) {
    case "connecting":
    case "online":
    case "reconnecting":
      return null;
    case "idle":
      return new ClientError("closed");
    case "replaced":
      return new ClientError("replaced");
    default:
      return new ApiError(refusal ?? { code: "banned", message: "the player has been banned" });
  }
}
