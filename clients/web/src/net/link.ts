// One WebSocket at a time, kept up: it notices silence, and reconnects with jittered back-off.

import type { ClientMessage } from "../protocol/client";
import type { ServerMessage } from "../protocol/server";

/** The server is restarting, and another node may be there already. */
const SERVICE_RESTART = 1012;
/** Closes after which the link stays down. To reconnect when replaced would start a tug of war. */
const FINAL: Partial<Record<number, Final>> = { 4001: "replaced", 4004: "banned" };

type Final = "replaced" | "banned";

// Silence is counted in ticks, not in time. In a background tab ticks come a minute apart, and a
// deadline would pass before the ping that it waits for had even been sent.
const TICK_MS = 2500;
const PING_AT_TICK = 2;
const DROP_AT_TICK = 4;

const FIRST_RETRY_MS = 400;
/** Short, since a race goes on meanwhile. */
const LONGEST_RETRY_MS = 5000;

export interface LinkEvents {
  opened(): void;
  received(message: ServerMessage): void;
  /** Unless it is final, the link will try again by itself. */
  closed(final: Final | undefined): void;
}

export class Link {
  readonly #url: string;
  readonly #events: LinkEvents;
  #socket: WebSocket | null = null;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #heartbeat: ReturnType<typeof setInterval> | undefined;
  #silentTicks = 0;
  #welcomed = false;
  #failures = 0;

  constructor(url: string, events: LinkEvents) {
    this.#url = url;
    this.#events = events;
  }

  /** Connects now, unless there is a connection already. */
  open(): void {
    if (this.#socket) return;
    clearTimeout(this.#retry);
    const socket = (this.#socket = new WebSocket(this.#url));
    this.#silentTicks = 0;
    this.#welcomed = false;
    this.#heartbeat = setInterval(() => this.#tick(), TICK_MS);
    socket.onopen = () => this.#events.opened();
    socket.onmessage = ({ data }) => this.#receive(data);
    socket.onclose = ({ code }) => this.drop(code);
  }

  /** Sends a message if the socket is open. What must arrive is sent again by its owner. */
  send(message: ClientMessage): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** Gives up on this connection, and arranges the next. */
  drop(code?: number): void {
    this.close();
    const final = FINAL[code ?? 0];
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
    if (!this.#socket) return;
    // A dead link may take minutes to report its close, so stop listening first.
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #receive(data: unknown): void {
    this.#silentTicks = 0;
    let message: ServerMessage | null;
    try {
      message = JSON.parse(String(data)) as ServerMessage | null;
    } catch {
      return;
    }
    if (message?.type === "welcome") this.#welcomed = true;
    if (message) this.#events.received(message);
  }

  #tick(): void {
    // Only a connection that lasts clears the count, or one cut off at each welcome would spin.
    if (this.#welcomed) this.#failures = 0;
    this.#silentTicks += 1;
    if (this.#silentTicks >= DROP_AT_TICK) this.drop();
    else if (this.#silentTicks === PING_AT_TICK) this.send({ type: "ping" });
  }
}
