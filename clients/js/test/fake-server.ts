// A client on a virtual clock, with the test as its server.

import { afterEach, beforeEach, expect, vi } from "vitest";
import { Connection, type TokenSource } from "../src/connection.js";
import { PlaySession } from "../src/play-session.js";
import { RoomSession } from "../src/room-session.js";
import type { ClientMessage } from "../src/protocol/client.js";
import type { Board, TubesPuzzle } from "../src/protocol/server.js";
import type { UnsentCommands } from "../src/play.js";
import type { Games } from "../src/plugin.js";
import { tubes as plugin, type Tubes } from "../src/tubes/index.js";

export class Socket {
  static all: Socket[] = [];
  readyState = 0;
  sent: ClientMessage[] = [];
  onopen?: (() => void) | null;
  onmessage?: ((event: { data: string }) => void) | null;
  onclose?: ((event: { code: number }) => void) | null;

  constructor() {
    Socket.all.push(this);
  }

  send(text: string): void {
    this.sent.push(JSON.parse(text) as ClientMessage);
  }

  close(): void {
    this.readyState = 3;
  }
}

export const PUZZLE: TubesPuzzle = { capacity: 3, tubes: [[0, 1, 1], [1, 0, 0], [], []] };
export const TICKET = {
  type: "queue",
  players: 2,
  difficulty: "easy",
  bots_after_ms: 5000,
} as const;

export let connection: Connection;
export let game: PlaySession<Tubes>;
export let session: RoomSession;

export const socket = (): Socket => Socket.all.at(-1) ?? expect.unreachable();
export const say = (message: object): void =>
  socket().onmessage?.({ data: JSON.stringify(message) });
/** What was sent since the last look. */
export const sent = (): ClientMessage[] => socket().sent.splice(0);
export const seqs = (): number[] =>
  sent().flatMap((message) => ("seq" in message ? message.seq : []));
export const tubes = (): Board | undefined => game.state.play?.game.tubes;

export function open(): void {
  socket().readyState = 1;
  socket().onopen?.();
}

export function welcome(in_room: boolean): void {
  open();
  sent();
  say({ type: "welcome", player: { id: "me", name: "Me" }, token: "secret", in_room });
}

export function reconnect(in_room: boolean): void {
  socket().onclose?.({ code: 1006 });
  vi.advanceTimersToNextTimer();
  welcome(in_room);
}

export function snapshot(puzzle: TubesPuzzle, change: object = {}, board = puzzle.tubes): void {
  const players = [{ seat: 0, id: "me", tubes: board, moves: 0 }];
  const start = { last_seq: 0, line: [], line_units: [], pours: 0 };
  const room = {
    code: "K7MX3D",
    race: "r",
    phase: "racing",
    settings: {},
    seat: 0,
    players,
    puzzle,
  };
  say({ type: "room", ...room, ...start, ...change });
}

export function race(puzzle = PUZZLE): void {
  welcome(true);
  snapshot(puzzle);
}

export function pour(from: number, to: number): void {
  expect(game.act({ pour: [from, to] })).toBeNull();
}

function keeping(token?: string): TokenSource {
  const forget = (): void => (token = undefined);
  return {
    current: () => token,
    accepted: (given) => (token = given),
    unknown: forget,
    revoked: forget,
  };
}

interface Start {
  token?: string;
  unsent?: UnsentCommands;
  games?: Games<Tubes>;
}

/** Starts a client afresh, as a reload does. */
export function loadPage({ token, unsent, games = { tubes: plugin } }: Start = {}): void {
  connection = new Connection("ws://decant.test/ws", keeping(token));
  game = new PlaySession(connection, games, () => unsent ?? null);
  session = new RoomSession(connection, game);
  connection.connect();
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", Socket);
  Socket.all = [];
  loadPage();
});

afterEach(() => {
  vi.clearAllTimers();
});
