// The trip to the OpenID Connect provider and back.

import { ApiError } from "decant-client";
import type { Credentials } from "decant-client/protocol/api";
import { accountApi } from "../../app/account-client";
import { loadForTab, saveForTab } from "../../device/session";
import { loadItem, saveItem } from "../../device/storage";
import { t } from "../../text/translate";

interface Trip {
  state: string;
  verifier: string;
  /** The address that it began at. */
  back: string;
}

const pageAddress = (): string => location.origin + location.pathname;

/**
 * A provider lets in whoever it last saw, without a word. `afresh` has it ask who this is, and so
 * does having signed out here: the next person at a shared computer must not become the last.
 */
export async function leaveForProvider(back: string, afresh: boolean): Promise<void> {
  const { url, state, verifier } = await accountApi.start(pageAddress());
  if (!saveForTab("sign-in", JSON.stringify({ state, verifier, back } satisfies Trip))) {
    throw refusal(t("provider-no-storage"));
  }
  const target = new URL(url);
  if (afresh || loadItem("signed-out")) target.searchParams.set("prompt", "login");
  location.assign(target);
}

/** The trip that an answer ends. Null if this tab began none, or another. */
export function tripOf(answer: URLSearchParams): Trip | null {
  const trip = JSON.parse(loadForTab("sign-in") ?? "null") as Trip | null;
  return trip?.state === answer.get("state") ? trip : null;
}

export async function finishTrip(answer: URLSearchParams, token?: string): Promise<Credentials> {
  const [trip, code] = [tripOf(answer), answer.get("code")];
  if (!trip) throw refusal(t("provider-unasked"));
  saveForTab("sign-in", null);
  if (!code) throw refusal(t("provider-refused", { error: answer.get("error") ?? "" }));
  const { verifier } = trip;
  const credentials = await accountApi.finish({
    code,
    verifier,
    redirect_uri: pageAddress(),
    token,
  });
  saveItem("signed-out", null);
  return credentials;
}

function refusal(message: string): ApiError {
  return new ApiError({ code: "invalid_assertion", message });
}
