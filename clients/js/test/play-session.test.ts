// The sequence rules: numbering, predicting and resending commands.

import { expect, test, vi } from "vitest";
import { unsentOf } from "../src/play.js";
import {
  game,
  loadPage,
  pour,
  PUZZLE,
  race,
  reconnect,
  say,
  sent,
  seqs,
  session,
  snapshot,
  socket,
  tubes,
  welcome,
} from "./fake-server.js";

test("commands are numbered from 1 and sent without waiting, and illegal ones are not", () => {
  race();
  pour(0, 2);
  expect(game.act({ pour: [1, 2] })).toBe("color_mismatch");
  game.act("undo");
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
  expect(game.state.play?.moves).toBe(1);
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
  expect([seqs(), tubes(), game.state.play?.moves]).toEqual([[1, 2], board, 1]);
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
  game.act("restart");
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
  const before = [session.state, game.state];
  say({ type: "confetti" });
  say({ type: "reject", race: "old", seq: 1, tubes: PUZZLE.tubes, moves: 0 });
  socket().onmessage?.({ data: "not json" });
  expect([session.state, game.state]).toEqual(before);
});

test.each([
  ["as it was left", {}, PUZZLE.tubes, [1, 2]],
  [
    "with the first of them stored",
    { last_seq: 1, line: [[0, 2]], line_units: [2], pours: 1 },
    [[0], [1, 0, 0], [1, 1], []],
    [2],
  ],
  [
    "played another way elsewhere",
    { last_seq: 1, line: [[1, 2]], line_units: [2], pours: 1 },
    [[0, 1, 1], [1], [0, 0], []],
    [],
  ],
  ["in another race", { race: "rematch" }, PUZZLE.tubes, []],
])("after a reload, unsent commands meet a game %s", (_, change, board, resent) => {
  race();
  pour(0, 2);
  pour(1, 3);
  loadPage({ unsent: unsentOf(game.state.play ?? expect.unreachable()) });
  welcome(true);
  snapshot(PUZZLE, change, board);
  expect(seqs()).toEqual(resent);
});
