// Chooses the token for each `hello`, from those that this browser holds.

import { Emitter, type TokenSource } from "decant-client";
import type { Player } from "decant-client/protocol/server";
import {
  changePresent,
  heldTokens,
  type KeptPlayer,
  otherPlayers,
  presentPlayer,
  presentToken,
  updatePresent,
} from "./players";

export type TokenEvent =
  /** `unknown` is the player who was tried first, if the server didn't know them. */
  | { type: "accepted"; player: Player; isNew: boolean; unknown: KeptPlayer | null }
  | { type: "deleted" | "signed_out"; token: string };

export class StoredTokens implements TokenSource {
  readonly events = new Emitter<TokenEvent>();
  /** Those refused since the last `welcome`. */
  #refused: KeptPlayer[] = [];

  current(): string | undefined {
    return presentToken();
  }

  accepted(token: string, player: Player): void {
    const isNew = !heldTokens().includes(token);
    if (token !== presentToken()) {
      const kept = otherPlayers().find((other) => other.token === token);
      changePresent(kept ?? { token, name: null, blank: true, missing: false }, { missing: true });
    }
    updatePresent({ name: player.name });
    const [unknown = null] = this.#refused.splice(0);
    this.events.emit({ type: "accepted", player, isNew, unknown });
  }

  /** A missing player is tried before a guest is made: this may be their data again. */
  unknown(token: string): void {
    const present = presentPlayer();
    // Another tab has moved on already.
    if (present?.token !== token) return;
    this.#refused.push(present);
    const untried = otherPlayers().filter(
      (other) => other.missing && !this.#refused.some((refused) => refused.token === other.token),
    );
    changePresent(untried.findLast(({ blank }) => !blank) ?? untried.at(-1) ?? null, {
      missing: true,
    });
  }

  /** The next `welcome` is for a player who was chosen, and says nothing of those refused. */
  forgetRefusals(): void {
    this.#refused = [];
  }

  revoked(token: string, type: "deleted" | "signed_out"): void {
    this.events.emit({ type, token });
  }
}
