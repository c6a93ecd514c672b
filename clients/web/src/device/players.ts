// The players whose tokens this browser holds: the present one, and a few others. A token is never
// dropped for being unknown, since the server may only have been started on the wrong data.

import { loadFields, loadItem, saveFields, saveItem } from "./storage";

export interface KeptPlayer {
  token: string;
  name: string | null;
  /** Made here, and never seen to play: the first to go when there are too many. */
  blank: boolean;
  /** Not put aside on purpose, so to be taken up again once the server knows it. */
  missing: boolean;
  /** Seen to sign in with an account, which the server won't say once that has run out. */
  signedIn?: boolean;
}

/** The server's cookie holds five tokens. */
const MOST_OTHERS = 4;

export function presentToken(): string | undefined {
  return loadItem("token") ?? undefined;
}

export function presentPlayer(): KeptPlayer | null {
  const token = presentToken();
  const known = loadFields<Partial<KeptPlayer>>("player", {});
  if (!token) return null;
  return { token, name: null, blank: false, ...(known.token === token && known), missing: false };
}

export function otherPlayers(): KeptPlayer[] {
  return loadFields("other-players", { players: [] as KeptPlayer[] }).players;
}

export function updatePresent(change: Partial<KeptPlayer>): void {
  const present = presentPlayer();
  if (present) saveFields("player", { ...present, ...change });
}

export function updateOther(token: string, change: Partial<KeptPlayer>): void {
  saveOthers(
    otherPlayers().map((other) => (other.token === token ? { ...other, ...change } : other)),
  );
}

/** Makes another player the present one, or none. The last is kept among the others. */
export function changePresent(next: KeptPlayer | null, { missing }: { missing: boolean }): void {
  const last = presentPlayer();
  const others = [...otherPlayers(), ...(last ? [{ ...last, missing }] : [])];
  saveOthers(others.filter(({ token }) => token !== next?.token));
  saveItem("token", next?.token ?? null);
  saveFields("player", next);
}

export function addOther(player: KeptPlayer): void {
  saveOthers([...otherPlayers(), player]);
}

/** Takes in tokens that only the cookie still had. */
export function adoptTokens(tokens: string[]): void {
  const held = heldTokens();
  const found = tokens.filter((token) => !held.includes(token));
  const players = found.map((token) => ({ token, name: null, blank: false, missing: true }));
  const first = !presentToken() && found[0] === tokens[0] ? players.shift() : undefined;
  if (first) changePresent(first, { missing: false });
  if (players.length > 0) saveOthers([...otherPlayers(), ...players]);
}

export function dropToken(token: string): void {
  if (presentToken() === token) {
    saveItem("token", null);
    saveFields("player", null);
  }
  saveOthers(otherPlayers().filter((other) => other.token !== token));
}

/** The present player's comes first. */
export function heldTokens(): string[] {
  return [presentToken() ?? [], otherPlayers().map(({ token }) => token)].flat();
}

function saveOthers(players: KeptPlayer[]): void {
  const spare = players.length - MOST_OTHERS;
  const dropped = players
    .toSorted((a, b) => Number(b.blank) - Number(a.blank))
    .slice(0, Math.max(0, spare));
  saveFields("other-players", { players: players.filter((player) => !dropped.includes(player)) });
}
