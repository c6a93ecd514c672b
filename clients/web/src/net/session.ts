// The page's one conversation with the server, and the state that every screen reads from it.

import { recall, remember } from "../device/storage";
import type { Action } from "../engine/game";
import type { Illegal } from "../engine/judge";
import type * as Client from "../protocol/client";
import type * as Server from "../protocol/server";
import { Store } from "../store";
import { Link } from "./link";
import { Pacer } from "./pacer";
import { acknowledged, answered, command, commandsAfter, fromSnapshot, type Play } from "./play";
import { isSolo, ownPlayer, type Room, withBoards, withRacer } from "./room";
import { binds, grants, wayBack, type Wish } from "./wish";

const PROTOCOL = 1;
/** Long enough for one resend to answer a whole burst of refusals. */
const RESEND_MS = 500;

/** News that must find others' boards up to date. */
const OF_EVERYONE: Server.ServerMessage["type"][] = ["room", "racer", "results"];

export interface SessionState {
  /** `locked` is a private server's wish for its password. */
  status:
    | "idle"
    | "connecting"
    | "online"
    | "reconnecting"
    | "replaced"
    | "outdated"
    | "locked"
    | "banned";
  /** The server's reason for the last password being refused, or for a ban. */
  barred: string | null;
  player: Server.Player | null;
  wish: Wish | null;
  /** Why the last wish was refused. */
  refusal: Server.ErrorMessage | null;
  room: Room | null;
  play: Play | null;
  results: Server.ResultsMessage | null;
  /** The latest hint in this game. It holds until the next command. */
  hint: Server.HintMessage | null;
  /** The latest news of the leaderboard being followed. */
  leaderboard: Server.LeaderboardMessage | null;
  announcement: Server.AnnouncementMessage | null;
  /** Something to tell the player once. */
  notice: { text: string } | null;
}

const NOWHERE = { wish: null, refusal: null, room: null, play: null, results: null, hint: null };

export class Session extends Store<SessionState> {
  readonly #link: Link;
  readonly #pacer = new Pacer((boards) => {
    const { room } = this.state;
    if (room) this.set({ room: withBoards(room, boards) });
  });
  readonly #instance = Math.random().toString(36).slice(2);
  /** `leave` messages not yet answered. Meanwhile news of the old room is stale. */
  #leaving = 0;
  #lastTicket: Client.QueueMessage | null = null;
  #resending = false;
  /** Kept only until it is answered. From then on the token is enough. */
  #password: string | undefined;

  constructor(url: string) {
    super({
      status: "idle",
      player: null,
      notice: null,
      leaderboard: null,
      barred: null,
      announcement: null,
      ...NOWHERE,
    });
    this.#link = new Link(url, {
      opened: () => this.#hello(),
      received: (message) => this.#receive(message),
      closed: (final) =>
        final === "banned"
          ? this.#bar("banned", null)
          : this.set({ status: final ?? "reconnecting" }),
    });
  }

  /** Whether this connection has told us where the player is. Until then nothing is sent. */
  get #settled(): boolean {
    return this.state.status === "online";
  }

  /** The results of a game played alone stay on show after its room has closed. */
  get #keepsResults(): boolean {
    const { room, results } = this.state;
    return room !== null && isSolo(room) && results !== null;
  }

  /** Whether the last ticket let bots in. Without one, as after a reload, Quick race's choice. */
  get allowsBots(): boolean {
    return !this.#lastTicket || Boolean(this.#lastTicket.bots_after_ms);
  }

  /** Connects, or tries again without waiting. After `replaced`, only the player may ask this. */
  connect(): void {
    const { status } = this.state;
    if (status === "outdated" || status === "locked" || status === "banned") return;
    if (status === "idle" || status === "replaced") this.set({ status: "connecting" });
    this.#link.open();
  }

  /** Tries once more after being locked out or banned. The status stays until there is an answer. */
  admit(password?: string): void {
    this.#password = password;
    this.set({ barred: null });
    this.#link.open();
  }

  /** Hangs up, as before becoming another player. The seat, if any, is kept. */
  disconnect(): void {
    this.#link.close();
    this.#leaving = 0;
    this.set({ ...NOWHERE, status: "idle" });
  }

  /** Goes to the queue or a room, leaving the present one unless that would forfeit a race. */
  enter(wish: Wish): void {
    if (wish.type === "queue") this.#lastTicket = wish;
    if (this.state.wish && this.#settled) this.#sendLeave();
    this.set({ wish, refusal: null });
    this.connect();
    this.#pursue();
  }

  leave(): void {
    if (this.state.room || (this.state.wish && this.#settled)) this.#sendLeave();
    this.set(NOWHERE);
  }

  /** Sends a request that is not worth keeping for a later connection. */
  request(message: Client.ClientMessage): void {
    if (this.#settled) this.#link.send(message);
    else this.notify("There is no connection just now. Try again in a moment.");
  }

  /** Plays at once, connected or not. Gives the reason if the action is illegal. */
  act(action: Action): Illegal | null {
    const before = this.state.play;
    if (!before || this.state.room?.phase !== "racing") return null;
    const play = command(before, action);
    if (typeof play === "string") return play;
    this.set({ play });
    this.#sendAfter(before.lastSeq);
    return null;
  }

  /** The player has touched the screen. */
  tapped(): void {
    this.#pacer.tapped();
  }

  /** Takes the name that the server has for the player, which its operator may have changed. */
  named(player: Server.Player): void {
    const known = this.state.player;
    if (known?.id !== player.id || known.name === player.name) return;
    this.set({ player: { ...known, name: player.name } });
    this.notify(`Your name is now ${player.name}`);
  }

  notify(text: string): void {
    this.set({ notice: { text } });
  }

  #hello(): void {
    const token = recall("token") ?? undefined;
    const [password, instance] = [this.#password, this.#instance];
    this.#link.send({ type: "hello", protocol: PROTOCOL, token, password, instance });
  }

  /** Stops until the player has something new to try. A ban also takes their seat. */
  #bar(status: "locked" | "banned", barred: string | null): void {
    this.#link.close();
    this.#password = undefined;
    this.set({ status, barred, ...(status === "banned" && NOWHERE) });
  }

  #sendLeave(): void {
    this.#leaving += 1;
    if (this.#settled) this.#link.send({ type: "leave" });
  }

  #sendAfter(seq: number): void {
    if (!this.#settled || !this.state.play) return;
    const messages = commandsAfter(this.state.play, seq);
    // The server wants a command that we no longer hold. A snapshot will put that right.
    if (!messages) this.#link.drop();
    for (const message of messages ?? []) this.#link.send(message);
  }

  #pursue(): void {
    const { wish, room } = this.state;
    if (!wish || !this.#settled) return;
    if (room && grants(room, wish)) {
      this.set({ wish: null });
    } else if (room && binds(room)) {
      this.set({ wish: null, notice: { text: "You are still in this game. Leave it first." } });
    } else {
      if (room) this.#sendLeave();
      this.set({ ...NOWHERE, wish });
      this.#link.send(wish);
    }
  }

  #receive(message: Server.ServerMessage): void {
    if (message.type === "welcome") this.#welcome(message);
    else if (message.type === "error") this.#refused(message);
    else if (message.type === "leaderboard") this.set({ leaderboard: message });
    else if (message.type === "announcement")
      this.set({ announcement: message.expires_in_ms > 0 ? message : null });
    else if (this.#leaving === 0) this.#news(message);
    else if (message.type === "left" && message.reason === "asked") this.#leaving -= 1;
  }

  #welcome({ player, token, in_room }: Server.WelcomeMessage): void {
    remember("token", token);
    this.#password = undefined;
    // One that still stands is sent again.
    this.set({ announcement: null });
    const leftMeanwhile = this.#leaving > 0 && in_room;
    this.#leaving = 0;
    this.set(leftMeanwhile ? { player, status: "online" } : { player });
    if (leftMeanwhile) this.#sendLeave();
    if (in_room) this.#pursue();
    else this.#findNoRoom();
  }

  /** A new connection has shown that the player is in no room. */
  #findNoRoom(): void {
    const { room, wish } = this.state;
    this.set({ status: "online" });
    if (room && !this.#keepsResults) {
      const back = wish ?? wayBack(room);
      const notice = back ? null : { text: "The room closed while you were away." };
      this.set({ ...NOWHERE, results: this.state.results, wish: back, notice });
    }
    this.#pursue();
  }

  #news(message: Server.ServerMessage): void {
    if (OF_EVERYONE.includes(message.type)) this.#pacer.flush();
    const { room, play, results, wish } = this.state;
    const current = play && "race" in message && message.race === play.race ? play : null;
    switch (message.type) {
      case "queued": {
        // Unasked for, it means that a match fell through and the ticket is ours again.
        const { players, difficulty } = message;
        const ticket = { ...this.#lastTicket, type: "queue", players, difficulty } as const;
        if (!wish) this.set({ ...NOWHERE, wish: ticket });
        break;
      }
      case "room": {
        const resumed = !this.#settled;
        this.set({
          status: "online",
          room: { ...message, receivedAt: performance.now() },
          play: fromSnapshot(message, play),
          results: results?.race === message.race ? results : null,
          wish: resumed ? wish : null,
          hint: null,
        });
        const [was, me] = [room && ownPlayer(room), ownPlayer(message)];
        if (was && me && was.name !== me.name) this.named(me);
        this.#sendAfter(message.last_seq);
        this.#pursue();
        break;
      }
      case "boards":
        if (room) this.#pacer.take(message.boards, room.players.length);
        break;
      case "racer":
        if (room?.race === message.race) this.set({ room: withRacer(room, message) });
        break;
      case "ack":
        if (current) this.set({ play: acknowledged(current, message.seq) });
        break;
      case "board":
      case "reject":
        if (current) this.set({ play: answered(current, message) });
        if (message.type === "reject" && message.code === "line_too_long") {
          this.notify(message.message);
        }
        break;
      case "hint":
        if (current) this.set({ hint: message });
        break;
      case "results":
        if (room ? room.race === message.race : !wish) {
          const settled = current ? { ...current, log: [], acked: current.lastSeq } : play;
          this.set({ results: message, play: settled, notice: null });
        }
        break;
      case "left":
        if (!this.#settled) this.#findNoRoom();
        else if (!this.#keepsResults) this.set({ ...NOWHERE, notice: { text: message.message } });
        break;
      default:
    }
  }

  #refused(error: Server.ErrorMessage): void {
    const { code, request } = error;
    if (code === "unknown_token") {
      remember("token", null);
      this.#hello();
    } else if (code === "unsupported_protocol") {
      this.#link.close();
      this.set({ status: "outdated" });
    } else if (code === "banned") {
      this.#bar("banned", error.message);
    } else if (code === "password_required") {
      this.#bar("locked", null);
    } else if (request === "hello" && this.#password !== undefined && code !== "try_again") {
      this.#bar("locked", error.message);
    } else if (request === "hello" || (request === "leave" && code === "try_again")) {
      if (code !== "try_again") this.notify(error.message);
      this.#link.drop();
    } else if (request === "leave") {
      this.#leaving = Math.max(0, this.#leaving - 1);
    } else if (request === "pour" || request === "undo" || request === "restart") {
      this.#commandRefused(error);
    } else if (request && request === this.state.wish?.type) {
      if (this.#leaving === 0) this.set({ wish: null, refusal: error });
    } else {
      this.notify(error.message);
    }
  }

  #commandRefused({ code, message, last_seq }: Server.ErrorMessage): void {
    // The race ended while the command was on its way.
    if (code === "wrong_race" || code === "wrong_phase" || code === "not_seated") return;
    if (code === "too_many_commands") {
      this.notify(message);
      return;
    }
    if (typeof last_seq === "number" && last_seq < (this.state.play?.acked ?? 0)) {
      this.#sendAfter(last_seq);
    } else if (!this.#resending) {
      this.#resending = true;
      setTimeout(() => {
        this.#resending = false;
        this.#sendAfter(this.state.play?.acked ?? 0);
      }, RESEND_MS);
    }
  }
}
