// A client on a virtual clock, with the test as its server.

import { afterEach, beforeEach, expect, vi } from "vitest";
import { saveItem } from "../src/device/storage";
import { StoredTokens } from "../src/device/tokens";
import { Connection } from "../src/net/connection";
import { PlaySession } from "../src/net/play-session";
import { RoomSession } from "../src/net/room-session";
import type { ClientMessage } from "../src/protocol/client";
import type { Board, Puzzle } from "../src/protocol/server";
import type { UnsentCommands } from "../src/tubes/play";

export class Socket {
  static readonly OPEN = 1;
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

export const PUZZLE: Puzzle = { capacity: 3, tubes: [[0, 1, 1], [1, 0, 0], [], []] };
export const TICKET = {
  type: "queue",
  players: 2,
  difficulty: "easy",
  bots_after_ms: 5000,
} as const;

export let connection: Connection;
export let game: PlaySession;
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
  socket().readyState = Socket.OPEN;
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

export function snapshot(puzzle: Puzzle, change: object = {}, board = puzzle.tubes): void {
  const players = [{ seat: 0, id: "me", tubes: board, moves: 0 }];
  const start = { last_seq: 0, line: [], line_units: [], pours: 0 };
  const room = { code: "K7MX3D", race: "r", phase: "racing", seat: 0, players, puzzle };
  say({ type: "room", ...room, ...start, ...change });
}

export function race(puzzle = PUZZLE): void {
  welcome(true);
  snapshot(puzzle);
}

export function pour(from: number, to: number): void {
  expect(game.act({ pour: [from, to] })).toBeNull();
}

/** Starts a client afresh, as a reload does. */
export function loadPage(unsent: UnsentCommands | null = null): void {
  connection = new Connection("ws://decant.test/ws", new StoredTokens());
  game = new PlaySession(connection, () => unsent);
  session = new RoomSession(connection, game);
  connection.connect();
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", Socket);
  Socket.all = [];
  for (const key of ["token", "player", "other-players"] as const) saveItem(key, null);
  loadPage();
});

afterEach(() => {
  vi.clearAllTimers();
});
