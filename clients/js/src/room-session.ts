// Where the player is: entering the queue or a room, following it, and finding the way back.

import type { ClientMessage, QueueMessage } from "./protocol/client.js";
import type {
  ErrorMessage,
  LeftMessage,
  ResultsMessage,
  RoomMessage,
  ServerMessage,
} from "./protocol/server.js";
import { BoardBatcher } from "./batcher.js";
import type { Connection } from "./connection.js";
import { blocks, type EntryRequest, needsConsent, satisfies, wayBack } from "./entry.js";
import type { PlaySession } from "./play-session.js";
import {
  fromMessage,
  isSameRoom,
  isSolo,
  isSpentHeat,
  type Room,
  withBoards,
  withRacer,
} from "./room.js";
import { NO_ENTRY, NO_ROOM, type RoomEvent, type RoomState } from "./room-state.js";
import { Emitter, Store } from "./store.js";

/** Messages that must find others' boards up to date. */
const OF_EVERYONE: ServerMessage["type"][] = ["room", "racer", "results"];
const COMMANDS: unknown[] = ["pour", "place", "undo", "restart"];

/** What is asked of a `PlaySession`, whichever games it has. */
type OwnSide = Pick<PlaySession, "clear" | "commandRefused" | "receive" | "takeSnapshot"> & {
  readonly state: { untouched: boolean };
};

export class RoomSession extends Store<RoomState> {
  readonly events = new Emitter<RoomEvent>();
  readonly #connection: Connection;
  readonly #game: OwnSide;
  readonly #batcher = new BoardBatcher((boards) => {
    const { room } = this.state;
    if (room) this.set({ room: withBoards(room, boards) });
  });
  /** How far `entering` has got. It is `lost` if its connection closed before the answer. */
  #entry: "new" | "confirmed" | "sent" | "lost" = "new";
  /** `leave` messages not yet answered. Meanwhile news of the old room is stale. */
  #leaving = 0;
  /** The room being left, in case the connection closes first. */
  #leftRoom: Room | null = null;
  /** The race before this one, whose results may yet come. */
  #previous: Room | null = null;
  /** The room as it was when the player went on elsewhere. */
  #stale: Room | null = null;
  /** A race whose results are not to be shown over the next lobby. */
  #dismissed: string | undefined;
  #seatAsked = false;
  #lastTicket: QueueMessage | null = null;

  constructor(connection: Connection, game: OwnSide) {
    super({ synced: false, ...NO_ENTRY, ...NO_ROOM });
    [this.#connection, this.#game] = [connection, game];
    connection.messages.subscribe((message) => this.#receive(message));
    connection.watch("status", (status) => {
      if (this.#entry === "sent") this.#entry = "lost";
      [this.#leaving, this.#seatAsked] = [0, false];
      if (status === "replaced") [this.#leftRoom, this.#stale] = [null, this.state.room];
      this.set({ synced: false });
      if (status === "banned") this.#clear(NO_ENTRY);
    });
    connection.watch("player", (player, before) => {
      if (before && player?.id !== before.id) this.#clear(player ? {} : NO_ENTRY);
    });
  }

  /** Whether the last ticket let bots in. Without one, as after a reload, Quick race's choice. */
  get allowsBots(): boolean {
    return !this.#lastTicket || Boolean(this.#lastTicket.bots_after_ms);
  }

  /** Goes to the queue or a room. A host who does so is still the host of the last. */
  enter(request: EntryRequest): void {
    if (request.type === "queue") this.#lastTicket = request;
    this.#withdraw();
    this.set({ ...NO_ENTRY, entering: request });
    this.#connection.connect();
    this.#pursue();
  }

  /** Settles a conflict by giving up the present game. */
  confirmEntry(): void {
    this.#entry = "confirmed";
    this.set({ conflict: false });
    this.#pursue();
  }

  /** Stays in the present room, if any. */
  cancelEntry(): void {
    this.#withdraw();
    this.set(NO_ENTRY);
  }

  /** Gives up the queue or the room, with any race and the role of host. */
  leave(): void {
    const { room } = this.state;
    if (room) this.#sendLeave(room);
    this.#withdraw();
    this.#clear(NO_ENTRY);
  }

  /** Sits a spectator down, as soon as no race is under way. */
  takeSeat(): void {
    this.set({ awaitsSeat: true });
    this.#askForSeat();
  }

  /** Puts the results away, as soon as there is a lobby to show instead. */
  dismissResults(): void {
    if (this.state.room?.phase === "lobby") this.set({ finished: null });
    else this.#dismissed = this.state.room?.race;
  }

  /** Sends a request that is not worth keeping for a later connection. */
  request(message: ClientMessage): void {
    if (this.state.synced) this.#connection.send(message);
    else this.events.emit({ type: "offline" });
  }

  /** The player has begun to drag something. */
  dragged(): void {
    this.#batcher.dragged();
  }

  /** The player has touched the screen, or ended a drag. */
  tapped(): void {
    this.#batcher.tapped();
  }

  #clear(change: Partial<RoomState>): void {
    this.#previous = null;
    this.#game.clear();
    this.set({ ...NO_ROOM, ...change });
  }

  #sendLeave(room: Room | null): void {
    this.#leftRoom = room;
    if (!this.state.synced) return;
    this.#leaving += 1;
    this.#connection.send({ type: "leave" });
  }

  /** Takes back a request that has been sent, unless `leave` could cost a host their room. */
  #withdraw(): void {
    const { entering, room } = this.state;
    const safe = entering && (entering.type === "queue" || !(room ?? "code" in entering));
    if (this.#entry === "sent" && safe) {
      this.#sendLeave(room);
      this.#clear({});
    }
    this.#entry = "new";
  }

  #pursue(): void {
    const { entering, room, synced } = this.state;
    if (!entering || this.#entry === "sent") return;
    if (room && room !== this.#stale && satisfies(room, entering)) {
      this.set(NO_ENTRY);
      return;
    }
    if (!synced) return;
    const [self, { untouched }] = [this.#connection.state.player?.id, this.#game.state];
    if (room && this.#entry !== "confirmed" && needsConsent(room, self, untouched)) {
      this.set({ conflict: true });
      return;
    }
    this.#entry = "sent";
    this.set({ conflict: false });
    if (room && blocks(room, entering)) {
      this.#sendLeave(room);
      this.#clear({});
    }
    this.#connection.send(entering);
  }

  #askForSeat(): void {
    const { room, awaitsSeat, finished, synced, entering } = this.state;
    if (!room?.code || !awaitsSeat || !synced || entering || this.#seatAsked) return;
    // Joining opens a new lobby, so the results must have come first.
    if (room.phase === "racing" || (room.phase === "finished" && !finished)) return;
    this.#seatAsked = true;
    this.#connection.send({ type: "join_room", code: room.code });
  }

  #receive(message: ServerMessage): void {
    if (message.type === "error") {
      this.#refused(message);
    } else if (this.#leaving === 0) {
      this.#follow(message);
    } else if (message.type === "left" && message.reason === "asked") {
      this.#leaving -= 1;
      if (this.#leaving === 0) this.#leftRoom = null;
    }
  }

  #follow(message: ServerMessage): void {
    if (OF_EVERYONE.includes(message.type)) this.#batcher.flush();
    this.#game.receive(message);
    const { room, entering } = this.state;
    switch (message.type) {
      case "welcome":
        this.set({ synced: false });
        if (!message.in_room) this.#outside(null);
        break;
      case "queued": {
        // Unasked for, it means that a match fell through and the ticket is ours again.
        const { game, players, difficulty } = message;
        const ticket = { ...this.#lastTicket, type: "queue", game, players, difficulty } as const;
        this.#entry = "sent";
        this.#clear({ entering: entering ?? ticket });
        break;
      }
      case "room":
        this.#snapshot(message);
        break;
      case "boards":
        if (room) this.#batcher.take(message.boards, room.players.length);
        break;
      case "racer":
        if (room?.race === message.race) this.set({ room: withRacer(room, message) });
        break;
      case "results":
        this.#results(message);
        break;
      case "left":
        this.#outside(message);
        break;
      default:
    }
  }

  #snapshot(message: RoomMessage): void {
    const { room: old, entering, finished, synced, awaitsSeat } = this.state;
    const room = fromMessage(message, old);
    if (!synced && this.#leftRoom && isSameRoom(this.#leftRoom, room)) {
      this.set({ synced: true });
      this.#sendLeave(room);
      this.#pursue();
      return;
    }
    const same = old !== null && isSameRoom(old, room);
    const asked = this.#entry === "sent" || this.#entry === "lost";
    // A seat in a heat comes unasked, and outranks wherever the player was going.
    const seated = !same && Boolean(room.event) && !isSpentHeat(room);
    const arrived = entering !== null && asked && (!same || satisfies(room, entering));
    const shown = finished?.room.race === room.race;
    const keepsResults =
      finished?.room.code === room.code &&
      room.phase === "lobby" &&
      finished.room.race !== this.#dismissed;
    if (old?.race !== room.race) this.#previous = same && !finished ? old : null;
    if (room.seat !== null) this.#seatAsked = false;
    this.#leftRoom = null;
    this.#game.takeSnapshot(message, !synced);
    this.set({
      ...((arrived || seated) && NO_ENTRY),
      synced: true,
      room,
      awaitsSeat: awaitsSeat && room.seat === null,
      finished: shown ? { ...finished, room } : keepsResults ? finished : null,
    });
    this.#pursue();
    this.#askForSeat();
  }

  #results(results: ResultsMessage): void {
    const { room, finished } = this.state;
    const candidates = [room, room?.phase === "lobby" ? this.#previous : null, finished?.room];
    const ofRace = candidates.find((candidate) => candidate?.race === results.race);
    if (!ofRace) {
      this.events.emit({ type: "earlier_results", results });
      return;
    }
    this.#previous = null;
    this.set({ finished: { room: ofRace, results } });
    this.#askForSeat();
  }

  /** The player turns out to be in no room. Without `left`, a new connection has shown it. */
  #outside(left: LeftMessage | null): void {
    const { room, entering, finished, awaitsSeat } = this.state;
    const missed = left?.reason === "missed";
    this.#leftRoom = null;
    this.set({ synced: true });
    if (room && finished && isSolo(room)) {
      // The results of a game played alone stay on show after its room has closed.
    } else if (entering) {
      this.#clear({});
    } else if (room && left?.reason === "removed") {
      const because = { type: "removed_from_room" } as const;
      this.#clear({ refusal: { code: "not_admitted", message: left.message, because } });
    } else {
      const back = room && (!left || missed) ? wayBack(room, missed || awaitsSeat) : null;
      this.#entry = "new";
      this.#clear({ entering: back, finished: back && finished });
      const spent = isSpentHeat(room) && left?.reason !== "closed";
      if (missed || (room && !back && !spent)) this.events.emit({ type: "left", message: left });
    }
    this.#pursue();
  }

  #refused(error: ErrorMessage): void {
    const { code, request } = error;
    const { entering } = this.state;
    if (request === "leave") {
      if (code === "try_again") this.#connection.reconnect();
      else this.#leaving = Math.max(0, this.#leaving - 1);
    } else if (COMMANDS.includes(request)) {
      this.#game.commandRefused(error);
    } else if (entering && request === entering.type) {
      if (this.#leaving === 0) this.#entryRefused(entering, error);
    } else if (request === "join_room" && this.#seatAsked) {
      this.#seatAsked = false;
      if (code === "wrong_phase") return;
      this.set({ awaitsSeat: false });
      this.events.emit({ type: "refused", error });
    } else {
      this.events.emit({ type: "refused", error });
    }
  }

  #entryRefused(request: EntryRequest, error: ErrorMessage): void {
    const racing = error.code === "wrong_phase";
    this.#entry = "new";
    // A matched room admits spectators alone. Whoever is barred is refused as one too.
    if (request.type === "join_room" && (racing || error.code === "not_admitted")) {
      this.set({ entering: { type: "spectate", code: request.code }, awaitsSeat: racing });
      this.#pursue();
    } else {
      this.set({ ...NO_ENTRY, refusal: error, awaitsSeat: false });
    }
  }
}
