// From a secret to being its player, asking wherever something could be lost or given away.

import type { Credentials } from "decant-client/protocol/api";
import { accountApi, accountApiOf } from "../../app/account-client";
import type { Arrival } from "../../app/arrival";
import { connection } from "../../app/client";
import { forgetPlayer, keepAside, profileOf, switchPlayer } from "../../app/identity";
import { dismissNotice, notify } from "../../app/notices";
import { type KeptPlayer, otherPlayers, updatePresent } from "../../device/players";
import { t } from "../../text/translate";
import { findHolder, type Holder } from "./holder";
import { finishTrip } from "./provider";

export type Question =
  /** Whether a guest's progress is to go to the account of a link, which may be anybody's. */
  | { kind: "join"; present: string }
  /** Whether to use up a code, and stop being the present player. */
  | { kind: "replace"; present: string }
  /** Whether to be the player who has signed in, or stay the present one. */
  | { kind: "switch"; present: string; next: string };

/** Gives null if the question was closed without an answer. */
export type Ask = (question: Question) => Promise<boolean | null>;

/** The present player is afterwards the secret's, or is as they were by choice. */
export type Outcome = "signed_in" | "stayed" | "cancelled";

export async function signIn(arrival: Arrival, ask: Ask): Promise<Outcome> {
  const holder = await findHolder();
  const atStake = holder?.established && !holder.refused ? holder.name : null;
  let credentials: Credentials;
  let agreed = false;
  if (arrival.kind === "provider") {
    credentials = await finishTrip(arrival.answer, holder?.token);
  } else if (arrival.kind === "assertion") {
    const asks = holder?.guest && holder.established;
    const joins = asks ? await ask({ kind: "join", present: holder.name }) : true;
    if (joins === null) return "cancelled";
    agreed = !joins;
    credentials = await accountApi.signIn(arrival.secret, joins ? holder?.token : undefined);
  } else {
    // A seat's code isn't used up, so it can be asked whose it is first.
    if (arrival.kind === "code" && atStake !== null) {
      agreed = Boolean(await ask({ kind: "replace", present: atStake }));
      if (!agreed) return "cancelled";
    }
    credentials = await accountApi.claim(arrival.secret);
  }

  const { token, player } = credentials;
  const signedIn = arrival.kind === "provider" || arrival.kind === "assertion";
  const next: KeptPlayer = { token, name: player.name, blank: false, missing: false, signedIn };
  if (holder?.id === player.id && holder.token !== token) return keepToken(holder, next);
  await forgetOtherTokens(credentials);
  if (atStake !== null && !agreed && holder?.token !== token) {
    // Kept before the question, so that closing the tab loses neither.
    keepAside(next);
    if (!(await ask({ kind: "switch", present: atStake, next: player.name }))) return "stayed";
  }
  if (holder?.token === token) renew(next);
  else switchPlayer(next);
  if (signedIn) notify(t("signed-in-as", { name: player.name }));
  return "signed_in";
}

/** The player is the same, and so keeps their looks and their room. A new `hello` brings the rest. */
function renew(player: KeptPlayer): void {
  updatePresent(player);
  dismissNotice();
  connection.disconnect();
  connection.connect();
}

/** A link that is opened again and again would otherwise push the player's other devices out. */
async function keepToken(holder: Holder, spare: KeptPlayer): Promise<Outcome> {
  await accountApiOf(spare.token)
    .signOut("current")
    .catch(() => undefined);
  notify(t("signed-in-already", { name: holder.name }));
  return "signed_in";
}

/** The browser has room for few players, so one of them must not take two places. */
async function forgetOtherTokens({ token, player }: Credentials): Promise<void> {
  const others = otherPlayers().filter((other) => other.token !== token);
  const profiles = await Promise.all(others.map((other) => profileOf(other.token)));
  for (const [index, other] of others.entries()) {
    if (profiles[index]?.player.id === player.id) forgetPlayer(other.token);
  }
}
