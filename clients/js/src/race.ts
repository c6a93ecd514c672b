// One race, as the player plays it.

import type { Connection } from "./connection.js";
import { ClientError, failureOf } from "./failure.js";
import { ApiError } from "./http/request.js";
import { Listeners } from "./listeners.js";
import type { PlaySession } from "./play-session.js";
import type { Play } from "./play.js";
import type { Action, GameOf, GamePlugin, IllegalOf, MoveOf } from "./plugin.js";
import type { HintMessage, ResultsMessage } from "./protocol/server.js";
import type { RoomSession } from "./room-session.js";
import { elapsed, isSameRoom, ownPlayer, type Room } from "./room.js";

export interface Sessions {
  connection: Connection;
  rooms: RoomSession;
  plays: PlaySession;
}

/** With more than one game, `name` tells TypeScript which this is. */
export type Race<P extends GamePlugin = GamePlugin> = P extends unknown ? RaceOf<P> : never;

export class RaceOf<P extends GamePlugin> extends Listeners<{ change: undefined }> {
  readonly id: string;
  /** The game's name, such as `tubes`. */
  readonly name: P["name"];
  /** It fails if the player leaves first, or the connection stops for good. */
  readonly results: Promise<ResultsMessage>;
  readonly #sessions: Sessions;
  #play: Play;
  #room: Room;
  #over = false;

  constructor(sessions: Sessions, play: Play, room: Room) {
    super();
    [this.id, this.name] = [play.race, play.name];
    [this.#sessions, this.#play, this.#room] = [sessions, play, room];
    this.results = this.#follow();
    // Nobody is obliged to wait for them.
    this.results.catch(() => undefined);
  }

  /** The player's board, with every action so far, whether the server has it yet or not. */
  get game(): GameOf<P> {
    return this.#play.game as GameOf<P>;
  }

  /** The room, with everyone's boards as the server last told them. */
  get room(): Room {
    return this.#room;
  }

  /** The moves made, less those taken back. */
  get moves(): number {
    return this.#play.moves;
  }

  get won(): boolean {
    const { predicts, plugin, game } = this.#play;
    return ownPlayer(this.#room)?.finished === true || (predicts && plugin.isWon(game));
  }

  /** False under rules that are newer than the game's plug-in. */
  get predicts(): boolean {
    return this.#play.predicts;
  }

  /** The race's clock. */
  get elapsedMs(): number {
    return elapsed(this.#room, performance.now());
  }

  legalMoves(): MoveOf<P>[] {
    return this.#isOpen ? (this.#play.plugin.legalMoves(this.#play.game) as MoveOf<P>[]) : [];
  }

  /** Plays at once, connected or not. If the action is illegal, it gives the reason instead. */
  play(action: Action<MoveOf<P>>): IllegalOf<P> | "wrong_phase" | null {
    if (!isAction(this.#play.plugin, action)) {
      throw new TypeError(
        `${JSON.stringify(action)} is not "undo", "restart" or a move of ${this.name}`,
      );
    }
    return this.#isOpen ? (this.#sessions.plays.act(action) as IllegalOf<P> | null) : "wrong_phase";
  }

  /** Buys or spends a hint, in a challenge or a level. A board's second hint is free. */
  hint(): Promise<HintMessage> {
    const { connection, rooms, plays } = this.#sessions;
    if (!this.#isOpen) return Promise.reject(new ClientError("left"));
    if (!rooms.state.synced) return Promise.reject(new ClientError("unreachable"));
    return settled((resolve, reject) => {
      plays.askForHelp("hint");
      this.results.finally(() => reject(new ClientError("left"))).catch(() => undefined);
      return [
        connection.watch("status", () => reject(new ClientError("unreachable"))),
        connection.messages.subscribe((message) => {
          if (message.type === "hint" && message.race === this.id) resolve(message);
          if (message.type === "error" && message.request === "hint") reject(new ApiError(message));
        }),
      ];
    });
  }

  get #isOpen(): boolean {
    const { plays, rooms } = this.#sessions;
    const present = plays.state.play?.race === this.id && rooms.state.room?.phase === "racing";
    return present && !this.#over;
  }

  #follow(): Promise<ResultsMessage> {
    const { connection, rooms, plays } = this.#sessions;
    const earlier = rooms.state.finished?.results;
    if (earlier?.race === this.id) return Promise.resolve(earlier);
    return settled<ResultsMessage>((resolve, reject) => [
      connection.messages.subscribe((message) => {
        if (message.type === "results" && message.race === this.id) resolve(message);
      }),
      connection.watch("status", () => {
        const failure = failureOf(connection.state);
        if (failure) reject(failure);
      }),
      plays.watch("play", (play) => {
        if (play?.race !== this.id) return;
        // An acknowledgement changes nothing that is shown.
        if (play.game !== this.#play.game) this.emit("change", undefined);
        this.#play = play;
      }),
      rooms.watch("room", (room) => {
        if (room?.race === this.id) {
          this.#room = room;
          this.emit("change", undefined);
        } else if (!room || !isSameRoom(room, this.#room) || room.phase === "racing") {
          // Results may be just behind the news of another race.
          void connection.ping().then(() => reject(new ClientError("left")));
        }
      }),
    ]).finally(() => (this.#over = true));
  }
}

/** The server can't number a malformed command, so one would hold up all that follow it. */
function isAction(plugin: GamePlugin, action: unknown): boolean {
  if (action === "undo" || action === "restart") return true;
  try {
    const fields = Object.entries(plugin.message(action as object));
    return fields.every(([key, value]) => key === "type" || Number.isInteger(value));
  } catch {
    return false;
  }
}

/** A promise whose executor gives its subscriptions, which end when it is settled. */
function settled<T>(
  subscribe: (resolve: (value: T) => void, reject: (error: Error) => void) => (() => void)[],
): Promise<T> {
  let stops: (() => void)[] = [];
  return new Promise<T>((resolve, reject) => (stops = subscribe(resolve, reject))).finally(() => {
    for (const stop of stops) stop();
  });
}
