// Which player this browser is: keeping its tokens in the cookie too, coming back to a player whom
// the server knows again, and changing players without leaving anything of the last on show.

import { asApiError, createApi, createHttp, Store } from "decant-client";
import type { Profile } from "decant-client/protocol/api";
import { saveCosmetics } from "../device/cosmetics";
import {
  addOther,
  adoptTokens,
  changePresent,
  dropToken,
  heldTokens,
  type KeptPlayer,
  otherPlayers,
  presentToken,
  updateOther,
  updatePresent,
} from "../device/players";
import { saveFields, saveItem } from "../device/storage";
import type { TokenEvent } from "../device/tokens";
import { t } from "../text/translate";
import { api, API_URL, connection, roomSession, tokens } from "./client";
import { forgetHostedRoom } from "./hosting";
import { go } from "./navigation";
import { dismissNotice, notify } from "./notices";

/** A first visit waits this long for the cookie. A later answer is still taken in. */
const RECALL_MS = 3000;

export const identity = new Store({
  others: otherPlayers(),
  /** A missing player whom the server knows again, if going back needs the player's consent. */
  found: null as KeptPlayer | null,
});

/** Given up on purpose, and so not to be taken back from the cookie. */
const dropped = new Set<string>();
let inCookie: string | undefined;
let cookieWork = Promise.resolve();

export async function startIdentity(): Promise<void> {
  tokens.events.subscribe((event) => {
    if (event.type === "accepted") {
      welcome(event);
    } else {
      forgetPlayer(event.token);
      if (event.type === "deleted") {
        notify(t("notice-deleted-elsewhere"), { lasting: true });
      } else {
        saveItem("signed-out", "yes");
        const link = { label: t("sign-in"), to: { name: "sign-in" } as const };
        notify(t("notice-signed-out"), { lasting: true, link });
      }
    }
  });
  connection.watch("player", (player) => player && updatePresent({ name: player.name }));
  roomSession.watch("finished", (finished) => finished && updatePresent({ blank: false }));
  if (presentToken()) return;
  await Promise.race([syncCookie(), new Promise((resolve) => setTimeout(resolve, RECALL_MS))]);
}

/** Becomes another player. The present one is kept, to switch back to. */
export function switchPlayer(next: KeptPlayer): void {
  signOut();
  tokens.forgetRefusals();
  changePresent(next, { missing: false });
  void syncCookie();
  connection.connect();
}

/** Keeps another player to switch to. */
export function keepAside(player: KeptPlayer): void {
  addOther(player);
  void syncCookie();
}

/** Stays as the present player, and isn't asked about that one again. */
export function declineReturn({ token }: KeptPlayer): void {
  updateOther(token, { missing: false });
  identity.set({ found: null, others: otherPlayers() });
}

export function forgetPlayer(token: string): void {
  const present = token === presentToken();
  if (present) signOut();
  dropped.add(token);
  dropToken(token);
  identity.set({ others: otherPlayers() });
  void syncCookie();
  if (present) go({ name: "home" }, { replace: true });
}

/** For a page that is not connected. It keeps the token, since it can't tell why that is unknown. */
export function noticeIfGone(): void {
  api.profile().catch((error: unknown) => {
    if (asApiError(error).code !== "unknown_token" || connection.state.status !== "replaced")
      return;
    signOut();
    changePresent(null, { missing: true });
    identity.set({ others: otherPlayers() });
    go({ name: "home" }, { replace: true });
    notify(t("notice-player-gone"), { lasting: true });
  });
}

export function profileOf(token: string): Promise<Profile | null> {
  return createApi(createHttp(API_URL, () => token))
    .profile()
    .catch(() => null);
}

function signOut(): void {
  connection.disconnect();
  connection.set({ player: null });
  saveFields("draft", null);
  forgetTraces();
}

/** Whatever of a player is kept outside the sessions. */
function forgetTraces(): void {
  saveCosmetics([]);
  forgetHostedRoom();
  saveFields("own-puzzle", null);
  identity.set({ found: null });
  dismissNotice();
}

function welcome({ player, isNew, unknown }: TokenEvent & { type: "accepted" }): void {
  if (unknown) {
    forgetTraces();
    const lost = unknown.name ?? t("player-earlier");
    const text = isNew
      ? t("notice-player-unknown", { lost })
      : t("notice-player-back", { name: player.name });
    notify(text, { lasting: true });
  }
  // If it fails, the next connection looks again.
  void syncCookie()
    .then(() => (isNew && unknown ? undefined : lookForMissing()))
    .catch(() => undefined);
}

async function lookForMissing(): Promise<void> {
  const present = presentToken();
  for (const other of otherPlayers().filter(({ missing }) => missing)) {
    const theirs = await profileOf(other.token);
    if (!theirs) continue;
    const found = { ...other, name: theirs.player.name };
    const own = await api.profile();
    if (present !== presentToken()) return;
    updateOther(other.token, { name: found.name });
    if (theirs.player.id === own.player.id) {
      forgetPlayer(other.token);
    } else if (!hasProgress(theirs) && hasProgress(own)) {
      declineReturn(other);
    } else if (hasProgress(own) || roomSession.state.room || roomSession.state.entering) {
      identity.set({ found });
      return;
    } else {
      switchPlayer(found);
      notify(t("notice-player-back", { name: found.name }), { lasting: true });
      return;
    }
  }
}

export function hasProgress({ statistics, hosted }: Profile): boolean {
  return statistics.games > 0 || hosted.length > 0;
}

/** The cookie is read before it is written, so that no token in it is ever written over. */
function syncCookie(): Promise<void> {
  cookieWork = cookieWork
    .then(async () => {
      if (heldTokens().join() === inCookie) return;
      const { tokens: recalled } = await api.recallTokens();
      adoptTokens(recalled.filter((token) => !dropped.has(token)));
      const held = heldTokens();
      if (held.length + recalled.length > 0) await api.keepTokens(held);
      inCookie = held.join();
    })
    // Script storage still has them, and the next connection tries again.
    .catch(() => undefined)
    .then(() => identity.set({ others: otherPlayers() }));
  return cookieWork;
}
