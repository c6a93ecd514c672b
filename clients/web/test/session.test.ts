// The sequence rules and reconnecting, on a virtual clock, with the test as the server.

import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { remember } from "../src/device/storage";
import { Session } from "../src/net/session";
import type { ClientMessage } from "../src/protocol/client";
import type { Board, Puzzle } from "../src/protocol/server";

class Socket {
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

const PUZZLE: Puzzle = { capacity: 3, tubes: [[0, 1, 1], [1, 0, 0], [], []] };
const TICKET = { type: "queue", players: 2, difficulty: "easy", bots_after_ms: 5000 } as const;

let session: Session;

const socket = (): Socket => Socket.all.at(-1) ?? expect.unreachable();
const say = (message: object): void => socket().onmessage?.({ data: JSON.stringify(message) });
/** What was sent since the last look. */
const sent = (): ClientMessage[] => socket().sent.splice(0);
const seqs = (): number[] => sent().flatMap((message) => ("seq" in message ? message.seq : []));
const tubes = (): Board | undefined => session.state.play?.game.tubes;

function open(): void {
  socket().readyState = Socket.OPEN;
  socket().onopen?.();
}

function welcome(in_room: boolean): void {
  open();
  sent();
  say({ type: "welcome", player: { id: "me", name: "Me" }, token: "secret", in_room });
}

function reconnect(in_room: boolean): void {
  socket().onclose?.({ code: 1006 });
  vi.advanceTimersToNextTimer();
  welcome(in_room);
}

function snapshot(puzzle: Puzzle, change: object = {}, board = puzzle.tubes): void {
  const players = [{ seat: 0, id: "me", tubes: board, moves: 0 }];
  const start = { last_seq: 0, line: [], line_units: [], pours: 0 };
  const room = { code: "K7MX3D", race: "r", phase: "racing", seat: 0, players, puzzle };
  say({ type: "room", ...room, ...start, ...change });
}

function race(puzzle = PUZZLE): void {
  welcome(true);
  snapshot(puzzle);
}

function pour(from: number, to: number): void {
  expect(session.act({ pour: [from, to] })).toBeNull();
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", Socket);
  Socket.all = [];
  remember("token", null);
  session = new Session("ws://decant.test/ws");
  session.connect();
});

afterEach(() => {
  vi.clearAllTimers();
});

test("commands are numbered from 1 and sent without waiting, and illegal ones are not", () => {
  race();
  pour(0, 2);
  expect(session.act({ pour: [1, 2] })).toBe("color_mismatch");
  session.act("undo");
  expect(sent()).toEqual([
    { type: "pour", race: "r", seq: 1, from: 0, to: 2 },
    { type: "undo", race: "r", seq: 2 },
  ]);
});

test("a reject drops its command, and later ones are reapplied on its board", () => {
  race();
  pour(0, 2);
  pour(1, 3);
  say({ type: "reject", race: "r", seq: 1, code: "new_code", tubes: PUZZLE.tubes, moves: 0 });
  say({ type: "ack", race: "r", seq: 2 });
  expect(tubes()).toEqual([[0, 1, 1], [1], [], [0, 0]]);
  expect(session.state.play?.moves).toBe(1);
});

test("a pour from a unit not yet known is sent, and shown once its colour comes", () => {
  race({ capacity: 3, tubes: [[null, null, 1], [null, null, 0], [], []], rules: { hidden: true } });
  pour(0, 2);
  pour(0, 3);
  expect(seqs()).toEqual([1, 2]);
  // Even an ack that overtakes the board loses nothing.
  say({ type: "ack", race: "r", seq: 2 });
  say({ type: "board", race: "r", seq: 1, tubes: [[null, 1], [null, null, 0], [1], []], moves: 1 });
  expect(tubes()).toEqual([[null], [null, null, 0], [1], [1]]);
});

test("under unknown rules every pour is sent, and only the server's board is shown", () => {
  race({ ...PUZZLE, rules: { gravity: "up" } as object });
  pour(0, 1);
  pour(0, 2);
  expect(tubes()).toEqual(PUZZLE.tubes);
  const board = [[1, 1], [1, 0, 0], [0], []];
  say({ type: "board", race: "r", seq: 2, tubes: board, moves: 1 });
  expect([seqs(), tubes(), session.state.play?.moves]).toEqual([[1, 2], board, 1]);
});

test("after reconnecting, the commands above last_seq are sent again, in order", () => {
  race();
  pour(0, 2);
  pour(1, 3);
  reconnect(true);
  pour(0, 3);
  expect(sent()).toEqual([]);
  const stored = { last_seq: 1, line: [[0, 2]], line_units: [2], pours: 1 };
  snapshot(PUZZLE, stored, [[0], [1, 0, 0], [1, 1], []]);
  expect(seqs()).toEqual([2, 3]);
  expect(tubes()).toEqual([[], [1], [1, 1], [0, 0, 0]]);
  session.act("restart");
  expect(tubes()).toEqual(PUZZLE.tubes);
});

test.each([
  ["has lost an acknowledged command", {}],
  ["is of another race", { race: "rematch", last_seq: 0 }],
])("pending commands are dropped if the snapshot %s", (_, change) => {
  race();
  pour(0, 2);
  say({ type: "ack", race: "r", seq: 1 });
  pour(1, 3);
  reconnect(true);
  snapshot(PUZZLE, change);
  expect([sent(), tubes()]).toEqual([[], PUZZLE.tubes]);
  pour(1, 2);
  expect(seqs()).toEqual([1]);
});

test("a burst of refusals for a gap is answered by one resend", () => {
  race();
  pour(0, 2);
  pour(1, 3);
  pour(0, 3);
  sent();
  say({ type: "error", code: "try_again", request: "pour", message: "" });
  say({ type: "error", code: "seq_gap", request: "pour", message: "", last_seq: 0 });
  say({ type: "error", code: "seq_gap", request: "pour", message: "", last_seq: 0 });
  vi.advanceTimersByTime(1000);
  expect(seqs()).toEqual([1, 2, 3]);
});

test("unknown messages, and answers for another race, change nothing", () => {
  race();
  pour(0, 2);
  const before = session.state;
  say({ type: "confetti" });
  say({ type: "reject", race: "old", seq: 1, tubes: PUZZLE.tubes, moves: 0 });
  socket().onmessage?.({ data: "not json" });
  expect(session.state).toBe(before);
});

test("a ticket is asked for again on each connection, until it is cancelled", () => {
  session.enter(TICKET);
  welcome(false);
  expect(sent()).toEqual([TICKET]);
  reconnect(false);
  expect(sent()).toEqual([TICKET]);
  session.leave();
  reconnect(false);
  expect(sent()).toEqual([]);
});

test("a seat that turns out to have expired doesn't hold up a ticket", () => {
  session.enter(TICKET);
  welcome(true);
  say({ type: "left", reason: "expired", message: "the room has closed" });
  expect(sent()).toEqual([TICKET]);
});

test("a match that crosses a cancel is not entered", () => {
  session.enter(TICKET);
  welcome(false);
  session.leave();
  snapshot(PUZZLE);
  expect(session.state.room).toBeNull();
});

test("leaving while offline is sent on the next connection", () => {
  race();
  socket().onclose?.({ code: 1006 });
  session.leave();
  vi.advanceTimersToNextTimer();
  welcome(true);
  snapshot(PUZZLE);
  expect([sent(), session.state.room]).toEqual([[{ type: "leave" }], null]);
});

test("opening another room's link never forfeits a race", () => {
  session.enter({ type: "join_room", code: "AAAAAA" });
  race();
  expect([sent(), session.state.room?.code]).toEqual([[], "K7MX3D"]);
});

test("a token that the server has forgotten gives way to a new guest", () => {
  remember("token", "stale");
  open();
  say({ type: "error", code: "unknown_token", request: "hello", message: "" });
  const instance: unknown = expect.any(String);
  expect(sent()).toEqual([
    { type: "hello", protocol: 1, instance, token: "stale" },
    { type: "hello", protocol: 1, instance },
  ]);
});

test("retries back off with jitter, up to five seconds", () => {
  const waits = Array.from({ length: 12 }, () => {
    const start = Date.now();
    socket().onclose?.({ code: 1006 });
    vi.advanceTimersToNextTimer();
    return Date.now() - start;
  });
  expect(waits[0]).toBeLessThanOrEqual(400);
  expect(Math.min(...waits.slice(4))).toBeGreaterThanOrEqual(2500);
  expect(Math.max(...waits)).toBeLessThanOrEqual(5000);
  expect(new Set(waits.slice(4)).size).toBeGreaterThan(1);
});

test("close code 1012 reconnects at once, and 4001 never", () => {
  welcome(false);
  socket().onclose?.({ code: 1012 });
  vi.advanceTimersByTime(0);
  expect(Socket.all).toHaveLength(2);
  socket().onclose?.({ code: 4001 });
  vi.advanceTimersByTime(3_600_000);
  expect([Socket.all.length, session.state.status]).toEqual([2, "replaced"]);
});

test("a quiet link is pinged, and given up only if no answer comes", () => {
  welcome(false);
  vi.advanceTimersByTime(5000);
  expect(sent()).toEqual([{ type: "ping" }]);
  say({ type: "pong" });
  vi.advanceTimersByTime(9000);
  expect(session.state.status).toBe("online");
  vi.advanceTimersByTime(1000);
  expect(session.state.status).toBe("reconnecting");
});

test("a level's results outlast its room, and a race's don't", () => {
  for (const kind of ["level", "private"]) {
    welcome(true);
    snapshot(PUZZLE, { kind, phase: "finished" });
    say({ type: "results", race: "r", standings: [] });
    say({ type: "left", reason: "expired", message: "the room has closed" });
    expect(session.state.results !== null).toBe(kind === "level");
  }
});

test("a start whose answer was lost is not sent again, which would be a reset", () => {
  welcome(false);
  session.enter({ type: "start_challenge", kind: "daily", id: "20261225" });
  reconnect(true);
  snapshot(PUZZLE, { kind: "challenge", code: null, challenge: { id: "20261225" } });
  expect([sent(), session.state.wish]).toEqual([[], null]);
});

test("in a crowd, others' pours show at once, then in batches, and never after a snapshot", () => {
  const players = [0, 1, 2, 3].map((seat) => ({ seat, tubes: PUZZLE.tubes, moves: 0 }));
  const pour = (seat: number, moves: number): void =>
    say({ type: "boards", boards: [{ seat, tubes: PUZZLE.tubes, moves }] });
  const moves = () => session.state.room?.players.map((player) => player.moves);
  welcome(true);
  snapshot(PUZZLE, { players });
  pour(1, 1);
  pour(2, 1);
  pour(1, 2);
  expect(moves()).toEqual([0, 1, 0, 0]);
  vi.advanceTimersByTime(250);
  expect(moves()).toEqual([0, 2, 1, 0]);
  pour(3, 1);
  snapshot(PUZZLE, { players });
  vi.advanceTimersByTime(250);
  expect(moves()).toEqual([0, 0, 0, 0]);
});

test("in a crowd, others' pours follow the player's taps, and don't wait long for one", () => {
  const players = [0, 1, 2, 3].map((seat) => ({ seat, tubes: PUZZLE.tubes, moves: 0 }));
  const shownAfter = (ms: number, moves: number) => {
    say({ type: "boards", boards: [{ seat: 1, tubes: PUZZLE.tubes, moves }] });
    vi.advanceTimersByTime(ms);
    return session.state.room?.players[1]?.moves;
  };
  welcome(true);
  snapshot(PUZZLE, { players });
  session.tapped();
  expect([shownAfter(40, 1), shownAfter(10, 2), shownAfter(400, 3)]).toEqual([0, 2, 2]);
  session.tapped();
  expect([shownAfter(50, 4), shownAfter(450, 5)]).toEqual([4, 5]);
});

test("too many wrong passwords stop the page, which doesn't try again by itself", () => {
  open();
  say({ type: "error", request: "hello", code: "password_required", message: "private" });
  session.admit("guess");
  open();
  expect(sent()).toMatchObject([{ type: "hello", password: "guess" }]);
  say({ type: "error", request: "hello", code: "rate_limited", message: "wait" });
  const sockets = Socket.all.length;
  session.connect();
  vi.advanceTimersByTime(60_000);
  expect(Socket.all).toHaveLength(sockets);
  expect(session.state).toMatchObject({ status: "locked", barred: "wait" });
});
