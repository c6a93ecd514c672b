// A player on a bare socket, who sets up in a moment what would take a browser minutes.

import { once } from "node:events";
import { WebSocket } from "ws";
import type { ClientMessage } from "../src/protocol/client";
import type { ResultsMessage, ServerMessage } from "../src/protocol/server";
import { solution } from "./player";
import type { Server } from "./server";

/** Its socket goes with its server, or when a browser takes over its token. */
export class Guest {
  token = "";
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
    guest.send({ type: "hello", protocol: 1, name });
    guest.token = (await guest.#next("welcome")).token;
    return guest;
  }

  send(message: ClientMessage): void {
    this.#socket.send(JSON.stringify(message));
  }

  /** Enters a game and solves it, after taking back its first pour if it is to `dither`. */
  async play(wish: ClientMessage, { dither = false } = {}): Promise<ResultsMessage> {
    this.send(wish);
    let room = await this.#next("room");
    while (room.phase !== "racing" || !room.puzzle) room = await this.#next("room");
    let seq = 0;
    for (const [from, to] of solution(room.puzzle)) {
      this.send({ type: "pour", seq: ++seq, from, to });
      if (seq > 1 || !dither) continue;
      this.send({ type: "undo", seq: ++seq });
      this.send({ type: "pour", seq: ++seq, from, to });
    }
    return this.#next("results");
  }

  async ask<T>(method: string, path: string, body?: object): Promise<T> {
    const headers = { authorization: `Bearer ${this.token}` };
    const request = { method, headers, body: JSON.stringify(body) };
    const response = await fetch(`${this.#url}api/v1/${path}`, request);
    if (!response.ok) throw new Error(await response.text());
    return (await response.json()) as T;
  }

  async #next<K extends ServerMessage["type"]>(type: K) {
    for (;;) {
      const message = this.#inbox.shift();
      if (message?.type === type) return message as Extract<ServerMessage, { type: K }>;
      if (message?.type === "error") throw new Error(message.message);
      if (!message) await once(this.#socket, "message");
    }
  }
}
