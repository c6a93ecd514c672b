// The player's own side of a game: sending commands, and sending them again until they are stored.

import type { Connection } from "./connection.js";
import {
  acknowledged,
  answered,
  command,
  commandsAfter,
  fromSnapshot,
  type Play,
  type UnsentCommands,
  withUnsent,
} from "./play.js";
import type { Action, GamePlugin, Games, IllegalOf, MoveOf } from "./plugin.js";
import type { PowerUp } from "./protocol/client.js";
import type { ErrorMessage, HintMessage, RoomMessage, ServerMessage } from "./protocol/server.js";
import { gameOf } from "./room.js";
import { Emitter, Store } from "./store.js";

/** Long enough for one resend to answer a whole burst of refusals. */
const RESEND_MS = 500;

export interface PlayState<P extends GamePlugin = GamePlugin> {
  /** Null until the puzzle is dealt and its game's plug-in has loaded, and for a spectator. */
  play: Play<P> | null;
  /** The latest hint in this game. It holds until the next command. */
  hint: Omit<HintMessage, "type"> | null;
  /** This client saw the game begin, and nothing has been played or spent in it since. */
  untouched: boolean;
}

export class PlaySession<P extends GamePlugin = GamePlugin> extends Store<PlayState<P>> {
  /** Refusals that the player should hear of. */
  readonly refusals = new Emitter<{ code: string; message: string }>();
  /** Why a game's plug-in could not be loaded. The next snapshot tries again. */
  readonly loadFailures = new Emitter<unknown>();
  readonly #connection: Connection;
  readonly #games: Map<string, Games[string]>;
  readonly #unsent: () => UnsentCommands | null;
  /** While a plug-in loads: what has come since the snapshot that waits for it. */
  #backlog: ServerMessage[] | null = null;
  /** Whether this connection has brought a snapshot. Until then no command is sent. */
  #synced = false;
  #racing = false;
  #resending = false;

  /** `unsent` gives the commands that an earlier run of the client never got stored. */
  constructor(
    connection: Connection,
    games: Games<P>,
    unsent: () => UnsentCommands | null = () => null,
  ) {
    super({ play: null, hint: null, untouched: false });
    [this.#connection, this.#unsent] = [connection, unsent];
    this.#games = new Map(Object.entries(games));
    connection.watch("status", (status) => {
      [this.#synced, this.#backlog] = [false, null];
      // The game goes on elsewhere, so what is pending here may no longer fit its board.
      if (status === "replaced") this.clear();
    });
  }

  /** Whether a snapshot is waiting for its game's plug-in. */
  get loading(): boolean {
    return this.#backlog !== null;
  }

  /** Plays at once, connected or not. Gives the reason if the action is illegal. */
  readonly act = (action: Action<MoveOf<P>>): IllegalOf<P> | null => {
    const before = this.#play;
    if (!before || !this.#racing) return null;
    const play = command(before, action);
    if (typeof play === "string") return play as IllegalOf<P>;
    this.#set({ play, untouched: false });
    this.#sendAfter(before.lastSeq);
    return null;
  };

  /** Asks for a hint or a power-up, which leaving the game would then waste. */
  askForHelp(kind: PowerUp): void {
    this.set({ untouched: false });
    this.#connection.send(kind === "hint" ? { type: "hint" } : { type: "power_up", kind });
  }

  clear(): void {
    this.#backlog = null;
    this.set({ play: null, hint: null, untouched: false });
  }

  /** `resumed` says that it is a connection's first, of a game that began earlier. */
  takeSnapshot(room: RoomMessage, resumed: boolean): void {
    const plugin = this.#games.get(gameOf(room));
    if (typeof plugin === "function") {
      void this.#load(plugin, room, resumed);
      return;
    }
    const [earlier, { untouched }] = [this.#play, this.state];
    const play = plugin ? fromSnapshot(plugin, room, earlier) : null;
    const unsent = earlier ? null : this.#unsent();
    [this.#synced, this.#racing, this.#backlog] = [true, room.phase === "racing", null];
    this.#set({
      play: play && unsent && this.#racing ? withUnsent(play, unsent) : play,
      hint: room.hint ?? null,
      untouched: !resumed && (untouched || earlier?.race !== room.race),
    });
    this.#sendAfter(room.last_seq);
  }

  receive(message: ServerMessage): void {
    this.#backlog?.push(message);
    const play = this.#play;
    if (!play || !("race" in message) || message.race !== play.race) return;
    switch (message.type) {
      case "ack":
        this.#set({ play: acknowledged(play, message.seq) });
        break;
      case "board":
      case "reject":
        this.#set({ play: answered(play, message) });
        if (message.type === "reject" && message.code === "line_too_long") {
          this.refusals.emit(message);
        }
        break;
      case "hint":
        this.set({ hint: message });
        break;
      case "results":
        this.#set({ play: { ...play, log: [], acked: play.lastSeq } });
        break;
      default:
    }
  }

  commandRefused(error: ErrorMessage): void {
    const { code, last_seq } = error;
    // The race ended while the command was on its way.
    if (code === "wrong_race" || code === "wrong_phase" || code === "not_seated") return;
    if (code === "too_many_commands") {
      this.refusals.emit(error);
    } else if (typeof last_seq === "number" && last_seq < (this.#play?.acked ?? 0)) {
      this.#sendAfter(last_seq);
    } else if (!this.#resending) {
      this.#resending = true;
      setTimeout(() => {
        this.#resending = false;
        this.#sendAfter(this.#play?.acked ?? 0);
      }, RESEND_MS);
    }
  }

  // Within the session, a play is one of any game.
  get #play(): Play | null {
    return this.state.play;
  }

  #set(change: Partial<PlayState>): void {
    this.set(change as Partial<PlayState<P>>);
  }

  async #load(load: () => Promise<GamePlugin>, room: RoomMessage, resumed: boolean): Promise<void> {
    this.clear();
    const backlog: ServerMessage[] = (this.#backlog = []);
    try {
      this.#games.set(gameOf(room), await load());
    } catch (error) {
      if (this.#backlog !== backlog) return;
      this.#backlog = null;
      this.loadFailures.emit(error);
    }
    // A later snapshot, or leaving, has made this one stale.
    if (this.#backlog !== backlog) return;
    this.takeSnapshot(room, resumed);
    for (const message of backlog) this.receive(message);
  }

  #sendAfter(seq: number): void {
    if (!this.#synced || !this.#play) return;
    const messages = commandsAfter(this.#play, seq);
    // The server wants a command that we no longer hold. A snapshot will put that right.
    if (!messages) this.#connection.reconnect();
    for (const message of messages ?? []) this.#connection.send(message);
  }
}
