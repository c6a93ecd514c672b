// The player's own side of a game: sending commands, and sending them again until they are stored.

import type { PowerUp } from "../protocol/client";
import type { ErrorMessage, HintMessage, RoomMessage, ServerMessage } from "../protocol/server";
import type { Action } from "../tubes/engine/game";
import type { Illegal } from "../tubes/engine/judge";
import {
  acknowledged,
  answered,
  command,
  commandsAfter,
  fromSnapshot,
  type Play,
  type UnsentCommands,
  withUnsent,
} from "../tubes/play";
import type { Connection } from "./connection";
import { Emitter, Store } from "./store";

/** Long enough for one resend to answer a whole burst of refusals. */
const RESEND_MS = 500;

export interface PlayState {
  play: Play | null;
  /** The latest hint in this game. It holds until the next command. */
  hint: Omit<HintMessage, "type"> | null;
  /** This client saw the game begin, and nothing has been played or spent in it since. */
  untouched: boolean;
}

export class PlaySession extends Store<PlayState> {
  /** Refusals that the player should hear of. */
  readonly refusals = new Emitter<{ message: string }>();
  readonly #connection: Connection;
  readonly #unsent: () => UnsentCommands | null;
  /** Whether this connection has brought a snapshot. Until then no command is sent. */
  #synced = false;
  #racing = false;
  #resending = false;

  /** `unsent` gives the commands that an earlier run of the client never got stored. */
  constructor(connection: Connection, unsent: () => UnsentCommands | null) {
    super({ play: null, hint: null, untouched: false });
    [this.#connection, this.#unsent] = [connection, unsent];
    connection.watch("status", (status) => {
      this.#synced = false;
      // The game goes on elsewhere, so what is pending here may no longer fit its board.
      if (status === "replaced") this.clear();
    });
  }

  /** Plays at once, connected or not. Gives the reason if the action is illegal. */
  readonly act = (action: Action): Illegal | null => {
    const before = this.state.play;
    if (!before || !this.#racing) return null;
    const play = command(before, action);
    if (typeof play === "string") return play;
    this.set({ play, untouched: false });
    this.#sendAfter(before.lastSeq);
    return null;
  };

  /** Asks for a hint or a power-up, which leaving the game would then waste. */
  askForHelp(kind: PowerUp): void {
    this.set({ untouched: false });
    this.#connection.send(kind === "hint" ? { type: "hint" } : { type: "power_up", kind });
  }

  clear(): void {
    this.set({ play: null, hint: null, untouched: false });
  }

  /** `resumed` says that it is a connection's first, of a game that began earlier. */
  takeSnapshot(room: RoomMessage, resumed: boolean): void {
    const { play: earlier, untouched } = this.state;
    const play = fromSnapshot(room, earlier);
    const unsent = earlier ? null : this.#unsent();
    [this.#synced, this.#racing] = [true, room.phase === "racing"];
    this.set({
      play: play && unsent && this.#racing ? withUnsent(play, unsent) : play,
      hint: room.hint ?? null,
      untouched: !resumed && (untouched || earlier?.race !== room.race),
    });
    this.#sendAfter(room.last_seq);
  }

  receive(message: ServerMessage): void {
    const { play } = this.state;
    if (!play || !("race" in message) || message.race !== play.race) return;
    switch (message.type) {
      case "ack":
        this.set({ play: acknowledged(play, message.seq) });
        break;
      case "board":
      case "reject":
        this.set({ play: answered(play, message) });
        if (message.type === "reject" && message.code === "line_too_long") {
          this.refusals.emit(message);
        }
        break;
      case "hint":
        this.set({ hint: message });
        break;
      case "results":
        this.set({ play: { ...play, log: [], acked: play.lastSeq } });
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
    } else if (typeof last_seq === "number" && last_seq < (this.state.play?.acked ?? 0)) {
      this.#sendAfter(last_seq);
    } else if (!this.#resending) {
      this.#resending = true;
      setTimeout(() => {
        this.#resending = false;
        this.#sendAfter(this.state.play?.acked ?? 0);
      }, RESEND_MS);
    }
  }

  #sendAfter(seq: number): void {
    if (!this.#synced || !this.state.play) return;
    const messages = commandsAfter(this.state.play, seq);
    // The server wants a command that we no longer hold. A snapshot will put that right.
    if (!messages) this.#connection.reconnect();
    for (const message of messages ?? []) this.#connection.send(message);
  }
}
