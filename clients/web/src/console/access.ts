// The token that the console sends: the admin token, or that of a player who is an operator.

import { type ApiError, Store } from "decant-client";
import { loadForTab, saveForTab } from "../device/session";

export const access = new Store({
  token: loadForTab("admin-token"),
  /** It is a player's token, which the game keeps. */
  byClaim: false,
  /** Why the last token stopped working. */
  refusal: null as ApiError | null,
});

export function unlock(token: string, { byClaim }: { byClaim: boolean }): void {
  if (!byClaim) saveForTab("admin-token", token);
  access.set({ token, byClaim, refusal: null });
}

export function lock(refusal: ApiError | null): void {
  saveForTab("admin-token", null);
  access.set({ token: null, byClaim: false, refusal });
}

export function isShutOut({ code }: ApiError): boolean {
  return code === "unknown_token" || code === "sign_in_required";
}
