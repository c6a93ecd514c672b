// Entering, following and leaving the queue and rooms.

import { expect, test, vi } from "vitest";
import {
  PUZZLE,
  race,
  reconnect,
  say,
  sent,
  session,
  snapshot,
  socket,
  TICKET,
  welcome,
} from "./fake-server.js";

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

const HEAT = { kind: "heat", code: null, race: "heat", event: { id: "e", stage: 0, round: 0 } };

test("a seat in a heat replaces a ticket, or a refusal that is on show", () => {
  session.enter({ type: "join_room", code: "K7MX3D" });
  welcome(false);
  say({ type: "error", code: "room_not_found", message: "no room", request: "join_room" });
  expect(session.state.refusal).not.toBeNull();
  snapshot(PUZZLE, HEAT);
  expect(session.state).toMatchObject({ refusal: null, room: { race: "heat" } });

  session.leave();
  say({ type: "left", reason: "asked", message: "" });
  session.enter(TICKET);
  snapshot(PUZZLE, { ...HEAT, race: "next" });
  expect(session.state).toMatchObject({ entering: null, room: { race: "next" } });
});

test("a heat that is over closes without a word, unless it was voided", () => {
  const told: unknown[] = [];
  session.events.subscribe((event) => told.push(event));
  welcome(false);
  for (const reason of ["expired", "closed"]) {
    snapshot(PUZZLE, { ...HEAT, phase: "finished" });
    say({ type: "left", reason, message: "" });
  }
  expect(told).toMatchObject([{ type: "left", message: { reason: "closed" } }]);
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

test("a level's results outlast its room, and a race's don't", () => {
  for (const kind of ["level", "private"]) {
    welcome(true);
    snapshot(PUZZLE, { kind, phase: "finished" });
    say({ type: "results", race: "r", standings: [] });
    say({ type: "left", reason: "expired", message: "the room has closed" });
    expect(session.state.finished !== null).toBe(kind === "level");
  }
});

test("a start whose answer was lost is not sent again, which would be a reset", () => {
  welcome(false);
  session.enter({ type: "start_challenge", kind: "daily", id: "20261225" });
  reconnect(true);
  snapshot(PUZZLE, { kind: "challenge", code: null, challenge: { id: "20261225" } });
  expect([sent(), session.state.entering]).toEqual([[], null]);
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

test("in a crowd, others' pours follow the player's taps and drags, and don't wait long for one", () => {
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

  // A drag holds them until it ends, unless it is a long one.
  session.tapped();
  session.dragged();
  expect(shownAfter(700, 6)).toBe(5);
  session.tapped();
  expect(shownAfter(50, 7)).toBe(7);
  session.dragged();
  expect([shownAfter(700, 8), shownAfter(50, 9)]).toEqual([7, 9]);
});

test("a latecomer watches, and asks for a seat only once the results have come", () => {
  welcome(false);
  session.enter({ type: "join_room", code: "K7MX3D" });
  sent();
  say({ type: "error", code: "wrong_phase", request: "join_room", message: "" });
  expect(sent()).toEqual([{ type: "spectate", code: "K7MX3D" }]);
  snapshot(PUZZLE, { seat: null });
  snapshot(PUZZLE, { seat: null, phase: "finished" });
  expect(sent()).toEqual([]);
  say({ type: "results", race: "r", standings: [] });
  expect(sent()).toEqual([{ type: "join_room", code: "K7MX3D" }]);
});

test("results stay through a new lobby, even if it overtakes them, and go at the next start", () => {
  race();
  snapshot(PUZZLE, { race: "next", phase: "lobby", puzzle: null });
  say({ type: "results", race: "r", standings: [] });
  snapshot(PUZZLE, { race: "next", phase: "lobby", puzzle: null });
  expect(session.state.finished?.results.race).toBe("r");
  snapshot(PUZZLE, { race: "next", phase: "countdown", puzzle: null });
  expect(session.state.finished).toBeNull();
});

test("after playing elsewhere, a ticket isn't taken for the race that was on show", () => {
  welcome(true);
  snapshot(PUZZLE, { kind: "matched" });
  socket().onclose?.({ code: 4001 });
  session.enter(TICKET);
  welcome(false);
  expect(sent()).toEqual([TICKET]);
});
