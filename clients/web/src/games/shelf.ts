// Something for each game, which is loaded when that game is first met.

import type { GameKind } from "decant-client/protocol/server";
import { use } from "react";

/** Each game's kit has types of its own. Screens forget them, and hand it only what it gave them. */
type AnyKit<Kit> = Record<keyof Kit, unknown>;

export class Shelf<Kit> {
  readonly #sources: Record<GameKind, AnyKit<Kit> | (() => Promise<AnyKit<Kit>>)>;
  readonly #loading = new Map<GameKind, Promise<Kit>>();

  constructor(sources: Record<GameKind, AnyKit<Kit> | (() => Promise<AnyKit<Kit>>)>) {
    this.#sources = sources;
  }

  /** Null until it has been loaded. */
  peek(game: GameKind): Kit | null {
    const source = this.#sources[game];
    return typeof source === "function" ? null : (source as Kit);
  }

  load(game: GameKind): Promise<Kit> {
    const known = this.#loading.get(game);
    if (known) return known;
    const source = this.#sources[game];
    const keep = (kit: AnyKit<Kit>): Kit => {
      this.#sources[game] = kit;
      // By these fields `use` reads a settled promise without suspending.
      void Object.assign(loading, { status: "fulfilled", value: kit });
      return kit as Kit;
    };
    const loading: Promise<Kit> = Promise.resolve(
      typeof source === "function" ? source() : source,
    ).then(keep);
    if (typeof source !== "function") keep(source);
    this.#loading.set(game, loading);
    return loading;
  }

  /** Loads it ahead. A failure is reported when it is used. */
  prepare(game: GameKind = "tubes"): void {
    this.load(game).catch(() => undefined);
  }
}

/** It suspends until the game has been loaded. */
export function useKit<Kit>(shelf: Shelf<Kit>, game: GameKind = "tubes"): Kit {
  // React replays a render that suspended, and its later hooks fail unless it calls `use` again.
  return use(shelf.load(game));
}
