// Signing in over the socket, and staying signed in.

import type { ClientMessage } from "./protocol/client.js";
import type { ErrorMessage, Player, ServerMessage } from "./protocol/server.js";
import { type FinalClose, ReconnectingSocket } from "./socket.js";
import { Emitter, Store } from "./store.js";

const PROTOCOL = 1;

/** Where tokens are kept between connections. */
export interface TokenSource {
  /** The token to try. Without one the server makes a guest. */
  current(): string | undefined;
  accepted(token: string, player: Player): void;
  /** The server doesn't know this token, so `current` must give another, or none. */
  unknown(token: string): void;
  /** The token will never work again. */
  revoked(token: string, why: "deleted" | "signed_out"): void;
}

export interface ConnectionState {
  /** `locked` means that a private server wants its password. */
  status:
    | "idle"
    | "connecting"
    | "online"
    | "reconnecting"
    | "replaced"
    | "outdated"
    | "locked"
    | "sign_in_required"
    | "banned";
  /** The server's reason for the last password being refused, or for a ban. */
  reason: string | null;
  /** A password is on its way, or is waiting its turn. */
  checking: boolean;
  player: Player | null;
}

export interface ConnectionOptions {
  /** What the player's list of devices is to call this one. */
  device?: string;
  /** The games that this client can draw. By default, only tubes. */
  games?: string[];
  /** The name of a new guest. By default the server makes one up. */
  name?: string;
}

export class Connection extends Store<ConnectionState> {
  /** Everything that the server says from `welcome` on. */
  readonly messages = new Emitter<ServerMessage>();
  /** Refusals of `hello` that will be tried again. */
  readonly refusals = new Emitter<ErrorMessage>();
  readonly #socket: ReconnectingSocket;
  readonly #tokens: TokenSource;
  readonly #options: ConnectionOptions;
  readonly #instance = Math.random().toString(36).slice(2);
  #token: string | undefined;
  /** Kept only until it is answered. From then on the token is enough. */
  #password: string | undefined;

  constructor(url: string, tokens: TokenSource, options: ConnectionOptions = {}) {
    super({ status: "idle", reason: null, checking: false, player: null });
    this.#tokens = tokens;
    this.#options = options;
    this.#socket = new ReconnectingSocket(url, {
      opened: () => this.#hello(),
      received: (message) => this.#receive(message),
      closed: (final) => this.#closed(final),
    });
  }

  /** Connects, or tries again without waiting. After `replaced`, only the player may ask this. */
  connect(): void {
    const { status } = this.state;
    if (["outdated", "locked", "sign_in_required", "banned"].includes(status)) return;
    if (status === "idle" || status === "replaced") this.set({ status: "connecting" });
    this.#socket.open();
  }

  /** Tries once more after being locked out or banned. The status stays until there is an answer. */
  retry(password?: string): void {
    this.#socket.close();
    this.#password = password;
    this.set({ reason: null, checking: password !== undefined });
    this.#socket.open();
  }

  /** Hangs up. The seat, if any, is kept. */
  disconnect(): void {
    this.#stop("idle", null);
  }

  send(message: ClientMessage): void {
    this.#socket.send(message);
  }

  /** Gives true once the server has dealt with all that was sent before, or false on a close. */
  ping(): Promise<boolean> {
    return this.#socket.ping();
  }

  /** Starts afresh on a new connection, which brings a new snapshot. */
  reconnect(): void {
    this.#socket.drop();
  }

  #hello(): void {
    const token = (this.#token = this.#tokens.current());
    const [password, instance] = [this.#password, this.#instance];
    this.send({ type: "hello", protocol: PROTOCOL, token, password, instance, ...this.#options });
  }

  #stop(status: ConnectionState["status"], reason: string | null): void {
    this.#socket.close();
    this.#password = undefined;
    this.set({ status, reason, checking: false });
  }

  #closed(final: FinalClose | undefined): void {
    if (final === "deleted" || final === "signed_out") {
      this.#stop("idle", null);
      if (this.#token) this.#tokens.revoked(this.#token, final);
    } else if (final) {
      this.#stop(final, null);
    } else if (!this.state.checking) {
      this.set({ status: "reconnecting" });
    }
  }

  #receive(message: ServerMessage): void {
    if (message.type === "welcome") {
      [this.#token, this.#password] = [message.token, undefined];
      this.#tokens.accepted(message.token, message.player);
      this.set({ status: "online", player: message.player, checking: false });
    }
    if (this.state.status === "online") this.messages.emit(message);
    // A ping is refused while a password waits its turn, which shows only that the server is there.
    else if (message.type === "error" && message.request !== "ping") this.#refused(message);
  }

  #refused(error: ErrorMessage): void {
    const { code, message } = error;
    if (code === "unknown_token" && this.#token) {
      this.#tokens.unknown(this.#token);
      this.#hello();
    } else if (code === "unsupported_protocol") {
      this.#stop("outdated", null);
    } else if (code === "banned") {
      this.#stop("banned", message);
    } else if (code === "sign_in_required") {
      this.#stop(code, null);
    } else if (code === "password_required") {
      this.#stop("locked", null);
    } else if (this.#password !== undefined && code !== "try_again") {
      this.#stop("locked", message);
    } else {
      if (code !== "try_again") this.refusals.emit(error);
      this.#socket.drop();
    }
  }
}
