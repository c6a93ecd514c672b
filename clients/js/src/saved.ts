// What a client keeps through a reload: its tokens, and the commands that are not yet stored.

import type { TokenSource } from "./connection.js";
import type { PlaySession } from "./play-session.js";
import { type UnsentCommands, unsentOf } from "./play.js";
import type { GamePlugin } from "./plugin.js";

/** As `localStorage`. */
export interface TextStorage {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
}

/** One value in a storage. If that is missing, full or forbidden, nothing is kept. */
export class Saved<T> {
  readonly #storage: () => TextStorage | null;
  readonly #key: string;

  constructor(storage: () => TextStorage | null, key: string) {
    [this.#storage, this.#key] = [storage, key];
  }

  readonly load = (): T | null => {
    try {
      return JSON.parse(this.#storage()?.getItem(this.#key) ?? "null") as T | null;
    } catch {
      return null;
    }
  };

  readonly save = (value: T | null): void => {
    try {
      this.#storage()?.setItem(this.#key, JSON.stringify(value));
    } catch {
      // The client plays on without it.
    }
  };
}

export interface Tokens {
  /** The last that worked, then those that the server didn't know. */
  held?: string[];
  /** What an assertion gave. Without one it isn't used, so it lets nobody in after signing out. */
  signedIn?: string;
}

const MOST_HELD = 5;

export class SavedTokens implements TokenSource {
  readonly #saved: Saved<Tokens>;
  readonly #signingIn: boolean;
  readonly #given: string | undefined;
  #untried: string[];

  /** A `given` token never gives way to another player. */
  constructor(saved: Saved<Tokens>, given: string | undefined, signingIn: boolean) {
    [this.#saved, this.#given, this.#signingIn] = [saved, given, signingIn];
    const { held = [], signedIn } = saved.load() ?? {};
    const first = given ?? (signingIn ? (signedIn ?? held[0]) : undefined);
    this.#untried = first === undefined ? held : [first];
  }

  current(): string | undefined {
    return this.#untried[0];
  }

  accepted(token: string): void {
    const others = this.#heldBut(token);
    // The oldest stay longest: each start of a server on the wrong data makes a guest.
    const held = [token, ...others.slice(1 - MOST_HELD)];
    this.#untried = this.#signingIn ? [token] : held;
    this.#saved.save(this.#signingIn ? { held: others, signedIn: token } : { held });
  }

  unknown(token: string): void {
    this.#untried = this.#untried.filter((other) => other !== token);
  }

  insists(token: string): boolean {
    return token === this.#given && !this.#signingIn;
  }

  revoked(token: string): void {
    this.#untried = [];
    this.#saved.save({ held: this.#heldBut(token) });
  }

  #heldBut(token: string): string[] {
    return this.#saved.load()?.held?.filter((other) => other !== token) ?? [];
  }
}

/** A command is nearly always stored by now, and then there is nothing to keep. */
const SAVE_AFTER_MS = 400;

/** Saves unsent commands soon after each change, and as a page is hidden. It gives a way to stop. */
export function keepUnsent<P extends GamePlugin>(
  session: PlaySession<P>,
  save: (unsent: UnsentCommands | null) => void,
): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function saveNow(): void {
    clearTimeout(timer);
    timer = undefined;
    const { play } = session.state;
    if (!play) return;
    const unsent = unsentOf(play);
    save(unsent.commands.length > 0 ? unsent : null);
  }
  const stopWatching = session.watch("play", () => (timer ??= setTimeout(saveNow, SAVE_AFTER_MS)));
  const listening = new AbortController();
  if (typeof document !== "undefined") {
    addEventListener("pagehide", saveNow, { signal: listening.signal });
    document.addEventListener("visibilitychange", saveNow, { signal: listening.signal });
  }
  return () => {
    stopWatching();
    listening.abort();
    saveNow();
  };
}
