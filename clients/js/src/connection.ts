// Signing in over the socket, and staying signed in.

import { ApiError } from "./http/request.js";
import type { ClientMessage } from "./protocol/client.js";
import type { ErrorMessage, GameKind, Player, ServerMessage } from "./protocol/server.js";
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
  /** Whether to stop if the server doesn't know this token, since no other player will do. */
  insists?(token: string): boolean;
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
  /** The refusal of `hello` that has stopped it from trying, if one has. */
  refusal: ErrorMessage | null;
  /** A password is on its way, or is waiting its turn. */
  checking: boolean;
  player: Player | null;
}

export interface ConnectionOptions {
  /** What the player's list of devices is to call this one. */
  device?: string;
  /** The games that this client can draw. By default, only tubes. */
  games?: GameKind[];
  /** The name of a new guest. By default the server makes one up. */
  name?: string;
  /** Declares that a program is playing. The player can't take that back. */
  bot?: boolean;
  /** Gives an assertion that signs the player in: at the start, and if the token stops serving. */
  assertion?: () => string | Promise<string>;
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
  /** Whether `hello` is to carry an assertion. That too is kept only until it is answered. */
  #signingIn: boolean;
  #hellos = 0;

  constructor(url: string, tokens: TokenSource, options: ConnectionOptions = {}) {
    super({ status: "idle", reason: null, refusal: null, checking: false, player: null });
    this.#tokens = tokens;
    this.#options = options;
    this.#signingIn = options.assertion !== undefined;
    this.#socket = new ReconnectingSocket(url, {
      opened: () => void this.#hello(),
      received: (message) => this.#receive(message),
      closed: (final) => this.#closed(final),
    });
  }

  /** Connects, or tries again without waiting. After `replaced`, only the player may ask this. */
  connect(password?: string): void {
    const { status } = this.state;
    if (["outdated", "locked", "sign_in_required", "banned"].includes(status)) return;
    this.#password = password ?? this.#password;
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
    this.#stop("idle");
  }

  send(message: ClientMessage): void {
    this.#socket.send(message);
  }

  /** Gives true once the server has dealt with all that was sent before, or false on a close. */
  ping(): Promise<boolean> {
    return this.#socket.ping();
  }

  /**
   * Sends a request, and fails with its refusal. It is for those that no room handles: the server
   * deals with them in order, so a refusal comes before the answer to a ping.
   */
  async ask(request: ClientMessage): Promise<void> {
    if (this.state.status !== "online") throw new ApiError();
    const refusals: ApiError[] = [];
    const stop = this.messages.subscribe((message) => {
      if (message.type === "error" && message.request === request.type) {
        refusals.push(new ApiError(message));
      }
    });
    this.send(request);
    const answered = await this.ping();
    stop();
    if (refusals[0] ?? !answered) throw refusals[0] ?? new ApiError();
  }

  /** Starts afresh on a new connection, which brings a new snapshot. */
  reconnect(): void {
    this.#socket.drop();
  }

  async #hello(): Promise<void> {
    const { assertion: fetchAssertion, ...about } = this.#options;
    const attempt = ++this.#hellos;
    let assertion: string | undefined;
    try {
      if (this.#signingIn) assertion = await fetchAssertion?.();
      if (this.#signingIn && !assertion) throw new Error("it is empty");
    } catch (error) {
      if (attempt !== this.#hellos) return;
      const message = `no assertion could be had: ${String(error)}`;
      this.#tryLater({ type: "error", code: "invalid_assertion", message });
      return;
    }
    if (attempt !== this.#hellos) return;
    const token = (this.#token = this.#tokens.current());
    const credentials = { token, assertion, password: this.#password };
    const instance = this.#instance;
    this.send({ type: "hello", protocol: PROTOCOL, instance, ...credentials, ...about });
  }

  #stop(status: ConnectionState["status"], refusal: ErrorMessage | null = null): void {
    this.#socket.close();
    this.#hellos += 1;
    this.#password = undefined;
    const explains =
      status === "banned" || (status === "locked" && refusal?.code !== "password_required");
    const reason = (explains ? refusal?.message : null) ?? null;
    this.set({ status, reason, refusal, checking: false });
  }

  #closed(final: FinalClose | undefined): void {
    if (final === "deleted" || final === "signed_out") {
      this.#stop("idle");
      if (this.#token) this.#tokens.revoked(this.#token, final);
    } else if (final) {
      this.#stop(final);
    } else if (!this.state.checking) {
      this.set({ status: "reconnecting" });
    }
  }

  #receive(message: ServerMessage): void {
    if (message.type === "welcome") {
      [this.#token, this.#password, this.#signingIn] = [message.token, undefined, false];
      this.#tokens.accepted(message.token, message.player);
      this.set({ status: "online", player: message.player, refusal: null, checking: false });
    }
    if (this.state.status === "online") this.messages.emit(message);
    // A ping is refused while a password waits its turn, which shows only that the server is there.
    else if (message.type === "error" && message.request !== "ping") this.#refused(message);
  }

  #refused(error: ErrorMessage): void {
    const { code } = error;
    const canSignIn = this.#options.assertion !== undefined;
    if (code === "unknown_token" && this.#token && this.#tokens.insists?.(this.#token)) {
      this.#stop("sign_in_required", error);
    } else if (code === "unknown_token" && this.#token) {
      this.#signingIn = canSignIn;
      this.#tokens.unknown(this.#token);
      void this.#hello();
    } else if (code === "sign_in_required" && canSignIn && !this.#signingIn) {
      this.#signingIn = true;
      void this.#hello();
    } else if (code === "unsupported_protocol") {
      this.#stop("outdated", error);
    } else if (code === "banned" || code === "sign_in_required") {
      this.#stop(code, error);
    } else if (this.#signingIn && (code === "invalid_assertion" || code === "not_admitted")) {
      this.#stop("sign_in_required", error);
    } else if (code === "password_required") {
      this.#stop("locked", error);
    } else if (this.#password !== undefined && code !== "try_again") {
      this.#stop("locked", error);
    } else {
      this.#tryLater(error);
    }
  }

  #tryLater(error: ErrorMessage): void {
    this.#socket.drop();
    if (error.code !== "try_again") this.refusals.emit(error);
  }
}
