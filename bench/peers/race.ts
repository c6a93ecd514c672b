// Decant's private room, with the same messages, for any transport. It stores nothing.

import { randomUUID } from "node:crypto";
import { Game, type Puzzle } from "./game.ts";

// Decant's defaults.
const COUNTDOWN_MS = 3_000;
const GRACE_MS = 30_000;
const LIMIT_MS = 600_000;

/** One player's connection. */
export interface Client {
  send(type: string, message: object): void;
  /** To everyone else in the room. */
  sendOthers(type: string, message: object): void;
}

export interface Racer {
  client: Client;
  seat: number;
  id: string;
  name: string;
  ready: boolean;
  left: boolean;
  game?: Game;
  seq: number;
  time_ms: number | null;
}

export interface Command {
  race?: string;
  seq: number;
  from: number;
  to: number;
}

export interface Options {
  settings: { players: number; difficulty: string };
  deal: () => Puzzle;
}

export const COMMANDS = ["ready", "pour", "undo", "restart"] as const;

let rooms = 0;

export class Race {
  readonly code = roomCode(rooms++);
  readonly #options: Options;
  #racers: Racer[] = [];
  #race = randomUUID();
  #phase = "lobby";
  #puzzle: Puzzle | null = null;
  #startedAt = 0;
  #endsAt: number | null = null;
  #timer?: NodeJS.Timeout;

  constructor(options: Options) {
    this.#options = options;
  }

  join(client: Client, id: string, name: string): Racer {
    const seat = this.#racers.length;
    const racer = { client, seat, id, name, ready: false, left: false, seq: 0, time_ms: null };
    this.#racers.push(racer);
    this.#show();
    return racer;
  }

  /** Gives whether the room is now empty. */
  leave(racer: Racer): boolean {
    racer.left = true;
    const empty = this.#racers.every(({ left }) => left);
    if (empty) clearTimeout(this.#timer);
    return empty;
  }

  hear(racer: Racer, type: (typeof COMMANDS)[number], command: Command): void {
    if (type === "ready") return this.#ready(racer);
    this.#play(racer, command, (game) =>
      type === "pour" ? game.pour(command.from, command.to) : game[type](),
    );
  }

  #ready(racer: Racer): void {
    if (this.#phase !== "lobby" && this.#phase !== "finished") return;
    racer.ready = true;
    const full = this.#racers.length === this.#options.settings.players;
    if (full && this.#racers.every(({ ready }) => ready)) {
      [this.#phase, this.#race, this.#puzzle, this.#endsAt] = [
        "countdown",
        randomUUID(),
        null,
        null,
      ];
      for (const each of this.#racers)
        Object.assign(each, { game: undefined, seq: 0, time_ms: null });
      this.#after(COUNTDOWN_MS, () => this.#start());
    }
    this.#show();
  }

  #start(): void {
    const puzzle = this.#options.deal();
    [this.#phase, this.#puzzle, this.#startedAt] = ["racing", puzzle, performance.now()];
    for (const racer of this.#racers)
      Object.assign(racer, { game: new Game(puzzle), ready: false });
    this.#after(LIMIT_MS, () => this.#finish());
    this.#show();
  }

  #play(racer: Racer, command: Command, act: (game: Game) => string | undefined): void {
    const [{ client, game, seat }, race] = [racer, this.#race];
    const refuse = (code: string): void =>
      client.send("error", { code, message: code, last_seq: racer.seq });
    if (command.race && command.race !== race) return refuse("wrong_race");
    if (!game || this.#phase !== "racing") return refuse("wrong_phase");
    if (command.seq > racer.seq + 1) return refuse("seq_gap");
    if (command.seq <= racer.seq) return client.send("ack", { race, seq: racer.seq });

    const seq = ++racer.seq;
    const code = racer.time_ms === null ? act(game) : "finished";
    const [tubes, moves] = [game.tubes, game.line.length];
    if (code) client.send("reject", { race, seq, code, message: code, tubes, moves });
    else client.sendOthers("boards", { boards: [{ seat, tubes, moves }] });
    client.send("ack", { race, seq });
    if (!code && game.isWon()) this.#solved(racer);
  }

  #solved(racer: Racer): void {
    racer.time_ms = this.#elapsed();
    if (this.#endsAt === null) {
      this.#endsAt = Math.min(racer.time_ms + GRACE_MS, LIMIT_MS);
      this.#after(this.#endsAt - racer.time_ms, () => this.#finish());
    }
    const status = { race: this.#race, seat: racer.seat, ends_at_ms: this.#endsAt };
    this.#broadcast("racer", { ...status, ...standing(racer) });
    if (this.#racers.every(({ time_ms, left }) => time_ms !== null || left)) this.#finish();
  }

  #finish(): void {
    clearTimeout(this.#timer);
    this.#phase = "finished";
    const standings = this.#racers.toSorted(byMerit).map((racer, _, sorted) => {
      const { seat, id, name, time_ms, left, game } = racer;
      const breakdown = time_ms === null ? null : game?.score();
      return {
        seat,
        id,
        name,
        place: sorted.findIndex((other) => byMerit(other, racer) === 0) + 1,
        finished: time_ms !== null,
        time_ms,
        moves: game?.line.length,
        score: breakdown?.total ?? 0,
        stars: breakdown?.stars ?? 0,
        forfeited: left && time_ms === null,
        breakdown,
      };
    });
    this.#show();
    this.#broadcast("results", { race: this.#race, replay: this.#race, standings });
  }

  #show(): void {
    const players = this.#racers.map((racer) => {
      const { seat, id, name, ready, game } = racer;
      const board = { tubes: game?.tubes ?? null, moves: game?.line.length ?? 0 };
      return { seat, id, name, ready, bot: true, ...board, ...standing(racer) };
    });
    for (const { client, seat, seq, game } of this.#racers.filter(({ left }) => !left)) {
      client.send("room", {
        code: this.code,
        race: this.#race,
        phase: this.#phase,
        kind: "private",
        settings: { ...this.#options.settings, variation: "classic" },
        rated: false,
        host: this.#racers[0].id,
        seat,
        players,
        puzzle: this.#puzzle,
        last_seq: seq,
        line: game?.line.map(({ from, to }) => [from, to]) ?? [],
        line_units: game?.line.map(({ units }) => units) ?? [],
        pours: game?.pours ?? 0,
        starts_in_ms: this.#phase === "countdown" ? COUNTDOWN_MS : null,
        elapsed_ms: game ? this.#elapsed() : 0,
        limit_ms: LIMIT_MS,
        ends_at_ms: this.#endsAt,
        clock_held: false,
      });
    }
  }

  #broadcast(type: string, message: object): void {
    for (const { client, left } of this.#racers) if (!left) client.send(type, message);
  }

  #elapsed(): number {
    return Math.floor(performance.now() - this.#startedAt);
  }

  #after(ms: number, then: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, ms);
  }
}

/** A room code in Decant's alphabet. */
function roomCode(number: number): string {
  const digits = [...number.toString(10).padStart(6, "0")];
  return digits.map((digit) => "ACDEFHJKMN"[Number(digit)]).join("");
}

function standing({ time_ms, left }: Racer): object {
  return { finished: time_ms !== null, time_ms, away: false, left, out: false };
}

function byMerit(one: Racer, other: Racer): number {
  const merit = ({ time_ms, left, game }: Racer): number[] =>
    time_ms !== null
      ? [0, time_ms, game?.line.length ?? 0]
      : [left ? 2 : 1, ...(game?.merit() ?? [])];
  const [mine, theirs] = [merit(one), merit(other)];
  return mine.map((value, at) => value - theirs[at]).find((gap) => gap !== 0) ?? 0;
}
