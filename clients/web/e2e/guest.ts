// A player on a bare socket, who sets up in a moment what would take a browser minutes.

import { once } from "node:events";
import type { ClientMessage } from "decant-client/protocol/client";
import type {
  Move,
  Phase,
  ResultsMessage,
  RoomMessage,
  ServerMessage,
} from "decant-client/protocol/server";
import { WebSocket } from "ws";
import { solution } from "./player";
import type { Server } from "./server";

/** Its socket goes with its server, or when a browser takes over its token. */
export class Guest {
  token = "";
  id = "";
  #solved = "";
  readonly #socket: WebSocket;
  readonly #url: string;
  readonly #inbox: ServerMessage[] = [];

  private constructor({ url }: Server) {
    this.#url = url;
    this.#socket = new WebSocket(new URL("ws", url));
    this.#socket.on("error", () => this.#socket.terminate());
    this.#socket.on("message", (data: Buffer) => {
      this.#inbox.push(JSON.parse(data.toString()) as ServerMessage);
    });
  }

  static async named(server: Server, name: string): Promise<Guest> {
    const guest = new Guest(server);
    await once(guest.#socket, "open");
    guest.send({ type: "hello", protocol: 1, name, games: ["tubes", "blocks"] });
    const { token, player } = await guest.next("welcome");
    [guest.token, guest.id] = [token, player.id];
    return guest;
  }

  /** One who has solved the first level. */
  static async veteran(server: Server, name: string): Promise<Guest> {
    const guest = await Guest.named(server, name);
    await guest.play({ type: "start_level", level: 1 });
    guest.send({ type: "leave" });
    await guest.next("left");
    return guest;
  }

  send(message: ClientMessage): void {
    this.#socket.send(JSON.stringify(message));
  }

  /** Takes a seat, by a room's code or link. */
  static async seated(server: Server, name: string, code: string): Promise<Guest> {
    const guest = await Guest.named(server, name);
    guest.send({ type: "join_room", code });
    await guest.next("room");
    return guest;
  }

  static async entered(server: Server, name: string, code: string): Promise<Guest> {
    const guest = await Guest.named(server, name);
    guest.send({ type: "join_event", code });
    await guest.next("event");
    return guest;
  }

  /** Waits to be seated in a race, and solves it. */
  async solveNext(): Promise<void> {
    let room = await this.reaches("racing");
    // A race's snapshot may come more than once.
    while (room.race === this.#solved) room = await this.reaches("racing");
    if (!room.puzzle) throw new Error("No puzzle has been dealt");
    this.#solved = room.race;
    this.move(solution(room.puzzle));
    await this.next("ack");
  }

  /** Sends the first moves of a race. */
  move(moves: Move[]): void {
    for (const [index, move] of moves.entries()) this.send(commandOf(move, index + 1));
  }

  async reaches(phase: Phase): Promise<RoomMessage> {
    for (;;) {
      const room = await this.next("room");
      if (room.phase === phase) return room;
    }
  }

  /** Enters a game and solves it, after taking back its first move if it is to `dither`. */
  async play(request: ClientMessage, { dither = false } = {}): Promise<ResultsMessage> {
    this.send(request);
    const { puzzle } = await this.reaches("racing");
    if (!puzzle) throw new Error("No puzzle has been dealt");
    let seq = 0;
    for (const move of solution(puzzle)) {
      this.send(commandOf(move, ++seq));
      if (seq > 1 || !dither) continue;
      this.send({ type: "undo", seq: ++seq });
      this.send(commandOf(move, ++seq));
    }
    return this.next("results");
  }

  async ask<T>(method: string, path: string, body?: object): Promise<T> {
    const headers = { authorization: `Bearer ${this.token}` };
    const request = { method, headers, body: JSON.stringify(body) };
    const response = await fetch(`${this.#url}api/v1/${path}`, request);
    if (!response.ok) throw new Error(await response.text());
    return JSON.parse((await response.text()) || "null") as T;
  }

  async next<K extends ServerMessage["type"]>(type: K) {
    for (;;) {
      const message = this.#inbox.shift();
      if (message?.type === type) return message as Extract<ServerMessage, { type: K }>;
      if (message?.type === "error") throw new Error(message.message);
      if (!message) await once(this.#socket, "message");
    }
  }
}

function commandOf(move: Move, seq: number): ClientMessage {
  return move.length === 2
    ? { type: "pour", seq, from: move[0], to: move[1] }
    : { type: "place", seq, piece: move[0], row: move[1], col: move[2] };
}
