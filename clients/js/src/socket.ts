// One WebSocket at a time, kept up: it notices silence, and reconnects with jittered back-off.

import type { ClientMessage } from "./protocol/client.js";
import type { ServerMessage } from "./protocol/server.js";

const OPEN = 1;

/** The server is restarting, and another node may be there already. */
const SERVICE_RESTART = 1012;
const REPLACED = 4001;
const BANNED = 4004;

/** Why the socket stays down. To reconnect when replaced would start a tug of war. */
export type FinalClose = "replaced" | "deleted" | "signed_out" | "banned";

function finalClose(code?: number, reason?: string): FinalClose | undefined {
  if (code === REPLACED)
    return reason === "deleted" || reason === "signed_out" ? reason : "replaced";
  return code === BANNED ? "banned" : undefined;
}

// Silence is counted in ticks, not in time. In a background tab ticks come a minute apart, and a
// deadline would pass before the ping that it waits for had even been sent.
const TICK_MS = 2500;
const PING_AT_TICK = 2;
const DROP_AT_TICK = 4;

const FIRST_RETRY_MS = 400;
/** Short, since a race goes on meanwhile. */
const LONGEST_RETRY_MS = 5000;

let fallback: typeof WebSocket | undefined;

/** Sets the class to use where there is no global `WebSocket`. */
export function setFallbackWebSocket(implementation: typeof WebSocket): void {
  fallback = implementation;
}

export interface SocketEvents {
  opened(): void;
  received(message: ServerMessage): void;
  /** Unless it is final, the socket will try again by itself. */
  closed(final: FinalClose | undefined): void;
}

export class ReconnectingSocket {
  readonly #url: string;
  readonly #events: SocketEvents;
  #socket: WebSocket | null = null;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #heartbeat: ReturnType<typeof setInterval> | undefined;
  #silentTicks = 0;
  #welcomed = false;
  #failures = 0;
  /** One for each ping that is yet to be answered, oldest first. */
  #pings: ((answered: boolean) => void)[] = [];

  constructor(url: string, events: SocketEvents) {
    this.#url = url;
    this.#events = events;
  }

  /** Connects now, unless there is a connection already. */
  open(): void {
    if (this.#socket) return;
    clearTimeout(this.#retry);
    const Socket = fallback && typeof WebSocket === "undefined" ? fallback : WebSocket;
    const socket = (this.#socket = new Socket(this.#url));
    this.#silentTicks = 0;
    this.#welcomed = false;
    this.#heartbeat = setInterval(() => this.#tick(), TICK_MS);
    socket.onopen = () => this.#events.opened();
    socket.onmessage = ({ data }) => this.#receive(data);
    // A close follows each error, but `ws` throws an error that nobody listens for.
    socket.onerror = () => undefined;
    socket.onclose = ({ code, reason }) => this.drop(code, reason);
  }

  /** Sends a message if the socket is open. What must arrive is sent again by its owner. */
  send(message: ClientMessage): void {
    if (this.#socket?.readyState === OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** Gives true once the server has dealt with all that was sent before, or false on a close. */
  ping(): Promise<boolean> {
    if (!this.#socket) return Promise.resolve(false);
    this.send({ type: "ping" });
    return new Promise((resolve) => this.#pings.push(resolve));
  }

  /** Gives up on this connection, and arranges the next. */
  drop(code?: number, reason?: string): void {
    this.close();
    const final = finalClose(code, reason);
    if (!final) {
      const ceiling = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures);
      const atOnce = code === SERVICE_RESTART && this.#failures === 0;
      this.#retry = setTimeout(() => this.open(), atOnce ? 0 : ceiling * (0.5 + Math.random() / 2));
      this.#failures += 1;
    }
    this.#events.closed(final);
  }

  /** Closes without trying again. */
  close(): void {
    clearInterval(this.#heartbeat);
    clearTimeout(this.#retry);
    this.#abandonPings();
    if (!this.#socket) return;
    // A dead link may take minutes to report its close, so stop listening first.
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #abandonPings(): void {
    for (const resolve of this.#pings.splice(0)) resolve(false);
  }

  #receive(data: unknown): void {
    this.#silentTicks = 0;
    let message: ServerMessage | null;
    try {
      message = JSON.parse(String(data)) as ServerMessage | null;
    } catch {
      return;
    }
    if (message?.type === "welcome") {
      this.#welcomed = true;
      // Those sent before it were refused.
      this.#abandonPings();
    }
    if (message?.type === "pong") this.#pings.shift()?.(true);
    if (message) this.#events.received(message);
  }

  #tick(): void {
    // Only a connection that lasts clears the count, or one cut off at each welcome would spin.
    if (this.#welcomed) this.#failures = 0;
    this.#silentTicks += 1;
    if (this.#silentTicks >= DROP_AT_TICK) this.drop();
    else if (this.#silentTicks === PING_AT_TICK) void this.ping();
  }
}
