// The sessions behind one object, with promises and events.

import { findCode } from "./code.js";
import type { ConnectionState } from "./connection.js";
import type { EntryRequest } from "./entry.js";
import { EventSession, isEntered, type LiveEvent } from "./event-session.js";
import { ClientError, failureOf } from "./failure.js";
import type { HttpApi } from "./http/calls.js";
import { ApiError } from "./http/request.js";
import { Listeners } from "./listeners.js";
import type { GamePlugin } from "./plugin.js";
import type * as Wire from "./protocol/client.js";
import type { Player, ResultsMessage, ServerMessage } from "./protocol/server.js";
import { type Race, RaceOf, type Sessions } from "./race.js";
import { isSolo, type Room } from "./room.js";

/** After a match falls through, the server nearly always gives the ticket back by now. */
const REQUEUE_MS = 1000;
/** Results come again only for the last few races of a room. */
const RESULTS_REMEMBERED = 50;
/** The requests whose refusals a promise reports. */
const AWAITED = /^(hint|join_event|leave_event|watch_\w+)$/;

export interface ClientEvents<P extends GamePlugin> {
  status: ConnectionState["status"];
  /** The player has been dealt a puzzle. A new listener hears of a race that is under way. */
  race: Race<P>;
  room: Room | null;
  /** Once for each race, also one that was only watched. */
  results: ResultsMessage;
  /** News of an event that the player has entered, or watches. */
  event: LiveEvent;
  /** A failure that no promise reports, such as the refusal of a `send`. */
  error: Error;
  /** Everything that the server says. */
  message: ServerMessage;
}

type Fields<Message> = Omit<Message, "type">;

/** What `send` takes: the messages that have no method of their own. */
export type OtherMessage = Exclude<
  Wire.ClientMessage,
  | EntryRequest
  | { seq: number }
  | { type: "hello" | "ping" | "leave" | "hint" | "join_event" | "leave_event" | `watch_${string}` }
>;

/** What `connect` gives. */
export class Client<P extends GamePlugin = GamePlugin> extends Listeners<ClientEvents<P>> {
  /** The HTTP API, as this player. */
  readonly api: HttpApi;
  readonly #sessions: Sessions;
  readonly #events: EventSession;
  readonly #token: () => string | undefined;
  #race: Race<P> | null = null;
  /** Counts requests to go somewhere, so that each can tell when it is no longer the latest. */
  #entries = 0;
  #loadFailed = false;
  readonly #waiting: { resolve(): void; reject(error: Error): void }[] = [];
  /** What is followed ends with the connection, and so is asked for again. */
  readonly #watches = new Map<string, Wire.ClientMessage>();
  #told: string[] = [];

  constructor(sessions: Sessions, api: HttpApi, token: () => string | undefined) {
    super();
    [this.#sessions, this.api, this.#token] = [sessions, api, token];
    const { connection, rooms, plays } = sessions;
    this.#events = new EventSession(connection);
    for (const store of [connection, rooms, plays, this.#events]) {
      store.subscribe(() => this.#changed());
    }
    connection.watch("status", (status) => this.emit("status", status));
    connection.messages.subscribe((message) => this.#receive(message));
    connection.refusals.subscribe((refusal) => this.emit("error", new ApiError(refusal)));
    rooms.watch("room", (room) => this.emit("room", room));
    rooms.events.subscribe((event) => {
      if (event.type !== "refused" || AWAITED.test(event.error.request ?? "")) return;
      this.emit("error", new ApiError(event.error));
    });
    plays.refusals.subscribe(({ message }) => this.emit("error", new Error(message)));
    plays.loadFailures.subscribe((cause) => {
      const error = new Error("the game's plug-in could not be loaded", { cause });
      this.#loadFailed = true;
      this.emit("error", error);
      for (const wait of this.#waiting.splice(0)) wait.reject(error);
    });
  }

  get status(): ConnectionState["status"] {
    return this.#sessions.connection.state.status;
  }

  get player(): Player {
    const { player } = this.#sessions.connection.state;
    if (!player) throw new ClientError("closed");
    return player;
  }

  /** The player's secret. `connect` takes it, to be this player again. */
  get token(): string | undefined {
    return this.#token();
  }

  get room(): Room | null {
    return this.#sessions.rooms.state.room;
  }

  /** The room's race, from the deal until the next lobby. Null for a spectator. */
  get race(): Race<P> | null {
    return this.#race;
  }

  override on<Name extends keyof ClientEvents<P>>(
    name: Name,
    listener: (value: ClientEvents<P>[Name]) => void,
  ): () => void {
    const race = name === "race" && this.#raceUnderWay();
    if (race) queueMicrotask(() => listener(race as ClientEvents<P>[Name]));
    return super.on(name, listener);
  }

  /** Finds opponents, and gives the race at its start. In a matched race already, it gives that. */
  queue(ticket: Fields<Wire.QueueMessage>): Promise<Race<P>> {
    return this.#start({ ...ticket, type: "queue" });
  }

  /** Starts the daily or the weekly, or takes up an attempt at it. */
  async startChallenge(which: Fields<Wire.StartChallengeMessage>): Promise<Race<P>> {
    // Without its id, an attempt that is under way would pass for another game.
    const id = which.id ?? (await this.api.challenge({ ...which, id: "current" })).challenge.id;
    return this.#start({ ...which, id, type: "start_challenge" });
  }

  startLevel(level: number): Promise<Race<P>> {
    return this.#start({ type: "start_level", level });
  }

  /** Starts a puzzle of the library. */
  startPuzzle(id: string): Promise<Race<P>> {
    return this.#start({ type: "start_puzzle", id });
  }

  /** Races a replay's run, by default its winner's. */
  startGhost(replay: string, seat?: number): Promise<Race<P>> {
    return this.#start({ type: "start_ghost", replay, seat });
  }

  /** Makes a private room, and gives its lobby. */
  createRoom(settings: Wire.Settings, { spectate = false } = {}): Promise<Room> {
    return this.#enter({ type: "create_room", settings, spectate }, (room) => room);
  }

  /** In mid-race the player watches, with no `seat`, and is seated for the next. */
  joinRoom(code: string): Promise<Room> {
    return this.#enter({ type: "join_room", code: findCode(code) ?? code }, (room) => room);
  }

  spectate(code: string): Promise<Room> {
    return this.#enter({ type: "spectate", code: findCode(code) ?? code }, (room) => room);
  }

  /** Gives the race that is under way, or else the next that the player is dealt into. */
  nextRace(): Promise<Race<P>> {
    this.#retryLoad();
    return this.#until(() => this.#raceUnderWay());
  }

  /** Leaves the queue or the room. A racer who hasn't finished forfeits. */
  leave(): void {
    this.#entries += 1;
    this.#sessions.rooms.leave();
  }

  /** Enters an event. The server then seats the player for each race: listen for `race`. */
  async joinEvent(code: string): Promise<LiveEvent> {
    const before = this.#events.state.events;
    await this.#ask({ type: "join_event", code });
    // A weekly event has the code of those before it, and this one may finish at any moment.
    const isIt = (event?: LiveEvent): boolean =>
      event?.code === findCode(code) &&
      (isEntered(event) || (event.phase === "finished" && event !== before[event.id]));
    return this.#until(() => Object.values(this.#events.state.events).find(isIt));
  }

  leaveEvent(id: string): Promise<void> {
    return this.#ask({ type: "leave_event", id });
  }

  /** Follows an event without entering it, in place of any other. Its news comes as `event`. */
  watchEvent(id: string): Promise<void> {
    return this.#watch({ type: "watch_event", id });
  }

  /** Follows a leaderboard, in place of any other. It comes as a `message`. */
  watchLeaderboard(which: Fields<Wire.WatchLeaderboardMessage>): Promise<void> {
    return this.#watch({ ...which, type: "watch_leaderboard" });
  }

  /** Sends any other message, such as `ready`. While reconnecting it sends nothing, and is false. */
  send(message: OtherMessage): boolean {
    const { rooms } = this.#sessions;
    this.#watches.delete(message.type.replace(/^un/, ""));
    rooms.request(message);
    return rooms.state.synced;
  }

  /** Gives once the server has said where the player is, and any race there can be played. */
  async synced(): Promise<void> {
    const { rooms, plays } = this.#sessions;
    await this.#until(() => (rooms.state.synced && !plays.loading) || undefined);
  }

  /** Hangs up for good. A seat is kept, and its clock runs. */
  close(): void {
    this.#entries += 1;
    this.#sessions.connection.disconnect();
  }

  #changed(): void {
    const { connection, rooms, plays } = this.#sessions;
    const [{ room }, { play }] = [rooms.state, plays.state];
    if (play?.race !== this.#race?.id || failureOf(connection.state)) this.#race = null;
    const dealt = room?.phase === "racing" || room?.phase === "finished";
    if (!this.#race && dealt && play?.race === room.race && this.status === "online") {
      this.#race = new RaceOf(this.#sessions, play, room) as Race<P>;
      if (room.phase === "racing") this.emit("race", this.#race);
    }
    for (const wait of this.#waiting.splice(0)) wait.resolve();
  }

  #receive(message: ServerMessage): void {
    this.emit("message", message);
    const event = message.type === "event" && this.#events.state.events[message.id];
    if (event) this.emit("event", event);
    if (message.type === "welcome") {
      for (const watch of this.#watches.values()) this.#sessions.connection.send(watch);
    } else if (message.type === "results" && !this.#told.includes(message.race)) {
      this.#told = [message.race, ...this.#told].slice(0, RESULTS_REMEMBERED);
      this.emit("results", message);
    }
  }

  #raceUnderWay(): Race<P> | undefined {
    const racing = this.room?.phase === "racing" && !this.#told.includes(this.room.race);
    return racing ? (this.#race ?? undefined) : undefined;
  }

  /** Looks after each change until `find` gives something, or the connection stops for good. */
  async #until<T>(find: () => T | undefined): Promise<T> {
    for (;;) {
      const failure = failureOf(this.#sessions.connection.state);
      if (failure) throw failure;
      const found = find();
      if (found !== undefined) return found;
      await new Promise<void>((resolve, reject) => this.#waiting.push({ resolve, reject }));
    }
  }

  #start(request: EntryRequest): Promise<Race<P>> {
    return this.#enter(request, (room) => (this.#race?.id === room.race ? this.#race : undefined));
  }

  async #enter<T>(request: EntryRequest, arrived: (room: Room) => T | undefined): Promise<T> {
    const { connection, rooms } = this.#sessions;
    // The session would connect again, even from under the player's other device.
    const failure = failureOf(connection.state);
    if (failure) throw failure;
    const entry = ++this.#entries;
    this.#retryLoad();
    // Or a level that is over would pass for the one that is wanted.
    if (this.room?.phase === "finished" && isSolo(this.room)) rooms.leave();
    rooms.enter(request);

    const isOutside = (): boolean => !rooms.state.entering && !rooms.state.room;
    let requeue: ReturnType<typeof setTimeout> | undefined;
    return this.#until(() => {
      const { entering, conflict, refusal, room } = rooms.state;
      clearTimeout(requeue);
      if (entry !== this.#entries) throw new ClientError("cancelled");
      if (refusal) throw new ApiError(refusal);
      if (conflict) {
        rooms.cancelEntry();
        throw new ApiError({ code: "busy", message: "you are in a room: leave it first" });
      }
      if (!isOutside()) return room && !entering ? arrived(room) : undefined;
      if (request.type !== "queue") throw new ClientError("left");
      requeue = setTimeout(() => rooms.enter(request), REQUEUE_MS);
      return undefined;
    }).finally(() => clearTimeout(requeue));
  }

  /** A plug-in is loaded at a snapshot, and a new connection brings one. */
  #retryLoad(): void {
    if (this.#loadFailed && this.status === "online") this.#sessions.connection.reconnect();
    this.#loadFailed = false;
  }

  /** These requests may safely be repeated, so one whose answer is lost is sent again. */
  async #ask(request: Wire.ClientMessage): Promise<void> {
    await this.#until(() => this.status === "online" || undefined);
    await this.#sessions.connection.ask(request).catch((error: unknown) => {
      if (error instanceof ApiError && error.code === null) return this.#ask(request);
      throw error;
    });
  }

  async #watch(request: Wire.ClientMessage): Promise<void> {
    await this.#ask(request);
    this.#watches.set(request.type, request);
  }
}
