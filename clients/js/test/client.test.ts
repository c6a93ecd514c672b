// `connect`, and the promises and events of the client that it gives.

import { beforeEach, expect, test, vi } from "vitest";
import { addressesOf, connect, type ConnectOptions, type TextStorage } from "../src/index.js";
import { tubes } from "../src/tubes/index.js";
import {
  connection,
  open,
  PUZZLE,
  say,
  sent,
  seqs,
  snapshot,
  socket,
  Socket,
} from "./fake-server.js";

const URL = "http://decant.test";
const EASY = { players: 2, difficulty: "easy" } as const;
type Options = Partial<Omit<ConnectOptions, "games">>;

const settle = () => vi.advanceTimersByTimeAsync(0);
const refuse = (request: string, code: string): void =>
  say({ type: "error", request, code, message: code });
const admit = (token = "secret", in_room = false): void =>
  say({ type: "welcome", player: { id: "me", name: "Me" }, token, in_room });

/** Says hello, and leaves the answer to the test. */
async function dial(options: Options = {}) {
  const connecting = connect(URL, { games: { tubes }, ...options });
  connecting.catch(() => undefined);
  open();
  await settle();
  return { connecting };
}

async function online(options: Options = {}, token?: string) {
  const { connecting } = await dial(options);
  const [hello] = sent();
  admit(token);
  return Object.assign(await connecting, { hello });
}

async function racing(options: Options = {}) {
  const client = await online(options);
  const starting = client.queue(EASY);
  snapshot(PUZZLE, { kind: "matched" });
  sent();
  return { client, race: await starting };
}

async function dropAndRedial(): Promise<void> {
  socket().onclose?.({ code: 1006 });
  await vi.advanceTimersToNextTimerAsync();
  open();
  await settle();
}

function memory(): TextStorage {
  const items = new Map<string, string>();
  return { getItem: (key) => items.get(key) ?? null, setItem: (key, text) => items.set(key, text) };
}

// These tests make clients of their own.
beforeEach(() => connection.disconnect());

test.each([
  ["http://a.test", "ws://a.test/ws", "http://a.test/api/v1"],
  ["https://a.test/sort/#/room/K7MX3D", "wss://a.test/sort/ws", "https://a.test/sort/api/v1"],
  ["https://a.test/ws", "wss://a.test/ws/ws", "https://a.test/ws/api/v1"],
  ["ws://[::1]:8080", "ws://[::1]:8080/ws", "http://[::1]:8080/api/v1"],
  ["WSS://a.test/sort/ws/", "wss://a.test/sort/ws", "https://a.test/sort/api/v1"],
])("%s has its socket at %s", (url, socket, api) => {
  expect(addressesOf(url)).toEqual({ socket, api });
});

test("a mistaken address or list of games is named at once", async () => {
  await expect(connect("localhost:8080", { games: { tubes } })).rejects.toThrow("not an address");
  await expect(connect(URL, { games: [tubes] as never })).rejects.toThrow("{ games: { tubes } }");
  await expect(connect(URL, undefined as never)).rejects.toThrow("{ games: { tubes } }");
});

test.each([
  ["invalid_name", {}],
  ["password_required", {}],
  ["wrong_password", { password: "guess" }],
  ["banned", {}],
  ["sign_in_required", {}],
  ["invalid_assertion", { assertion: "expired" }],
  ["unknown_token", { token: "given" }],
])("a hello that gets %s fails, and isn't tried again", async (code, options) => {
  const { connecting } = await dial(options);
  expect(sent()).toMatchObject([{ games: ["tubes"], ...options }]);
  const sockets = Socket.all.length;
  refuse("hello", code);
  await expect(connecting).rejects.toMatchObject({ name: "ApiError", code });
  await vi.advanceTimersByTimeAsync(60_000);
  expect([Socket.all.length, sent()]).toEqual([sockets, []]);
});

test("a server that never answers is given up on", async () => {
  const { connecting } = await dial({ timeoutMs: 2000 });
  await vi.advanceTimersByTimeAsync(2000);
  await expect(connecting).rejects.toMatchObject({ code: "unreachable" });
});

test("an assertion is fetched at the start, and when the token stops serving", async () => {
  let fetched = 0;
  const client = await online({ assertion: () => Promise.resolve(`jwt${++fetched}`) });
  expect(client.hello).toMatchObject({ assertion: "jwt1" });
  for (const code of ["sign_in_required", "unknown_token"]) {
    await dropAndRedial();
    refuse("hello", code);
    await settle();
    const assertions = sent().map((hello) => "assertion" in hello && hello.assertion);
    expect(assertions).toEqual([false, `jwt${fetched}`]);
    admit();
  }
  expect([fetched, client.status]).toEqual([3, "online"]);
});

test("an assertion that can't be fetched makes no guest", async () => {
  const { connecting } = await dial({ assertion: () => Promise.reject(new Error("logged out")) });
  await expect(connecting).rejects.toThrow("logged out");
  expect(sent()).toEqual([]);
});

test("a guest signs in with their token, which then lets nobody in without an assertion", async () => {
  const storage = memory();
  await online({ storage }, "guest");
  for (let visit = 0; visit < 2; visit += 1) {
    const member = await online({ storage, assertion: "jwt" }, "guest");
    expect(member.hello).toMatchObject({ token: "guest", assertion: "jwt" });
  }
  expect((await online({ storage }, "other")).hello).not.toHaveProperty("token");
});

test("a stored token outlasts many starts of the server on the wrong data", async () => {
  const storage = memory();
  await online({ storage }, "player");
  let tried: unknown[] = [];
  for (let start = 0; start < 8; start += 1) {
    const { connecting } = await dial({ storage });
    tried = [];
    for (let [hello] = sent(); hello && "token" in hello; [hello] = sent()) {
      tried.push(hello.token);
      refuse("hello", "unknown_token");
    }
    admit(`guest${start}`);
    await connecting;
  }
  expect([tried.length, tried.at(-1)]).toEqual([5, "player"]);
});

test("a race is predicted, and its results come once", async () => {
  const { client, race } = await racing();
  const [changes, results] = [vi.fn(), vi.fn()];
  race.on("change", changes);
  client.on("results", results);
  expect([race.play({ pour: [0, 2] }), race.play({ pour: [1, 2] })]).toEqual([
    null,
    "color_mismatch",
  ]);
  say({ type: "ack", race: "r", seq: 1 });
  await settle();
  expect([race.game.tubes[2], race.moves, changes.mock.calls.length]).toEqual([[1, 1], 1, 1]);

  for (let time = 0; time < 2; time += 1) say({ type: "results", race: "r", standings: [] });
  await expect(race.results).resolves.toMatchObject({ race: "r" });
  expect([results.mock.calls.length, race.play("undo")]).toEqual([1, "wrong_phase"]);
});

test.each([
  [[0, 2]],
  [{ pour: ["0", "2"] }],
  [{ pour: [0] }],
  [{ place: [0, 0, 0] }],
  ["redo"],
  [null],
])("%j is no action, and is never sent", async (action) => {
  const { race } = await racing();
  expect(() => race.play(action as never)).toThrow("or a move of tubes");
  expect(sent()).toEqual([]);
});

test("joining a weekly event gives this week's, not the last that had its code", async () => {
  const client = await online();
  const event = { type: "event", code: "K7MX3D", you: { status: "before_start" } };
  say({ ...event, id: "last", phase: "finished" });
  const joining = client.joinEvent("k7m-x3d");
  await settle();
  say({ type: "pong" });
  await settle();
  say({ ...event, id: "this", phase: "open" });
  expect((await joining).id).toBe("this");
});

test("after a reload the race is there, with the moves that were never sent", async () => {
  const storage = memory();
  const before = await racing({ storage });
  before.race.play({ pour: [0, 2] });
  before.client.close();
  await expect(before.race.results).rejects.toMatchObject({ code: "closed" });

  const { connecting } = await dial({ storage });
  expect(sent()).toMatchObject([{ token: "secret" }]);
  admit("secret", true);
  snapshot(PUZZLE, { kind: "matched" });
  const client = await connecting;
  const heard = vi.fn();
  client.on("race", heard);
  const race = await client.queue(EASY);
  expect([sent(), race.moves]).toMatchObject([[{ type: "pour", seq: 1 }], 1]);
  expect(heard.mock.calls).toEqual([[race]]);
});

test("another game never forfeits a race unasked", async () => {
  const { client, race } = await racing();
  await expect(client.startLevel(1)).rejects.toMatchObject({ code: "busy" });
  await expect(client.queue({ ...EASY, game: "blocks" })).rejects.toMatchObject({ code: "busy" });
  expect(sent()).toEqual([]);
  client.leave();
  say({ type: "pong" });
  await expect(race.results).rejects.toMatchObject({ code: "left" });
});

test("a request fails with its refusal, or when another takes its place", async () => {
  const client = await online();
  const errors = vi.fn();
  client.on("error", errors);
  const joining = client.joinRoom("k7m x3d");
  refuse("join_room", "room_not_found");
  await expect(joining).rejects.toMatchObject({ code: "room_not_found" });
  const queueing = client.queue(EASY);
  client.leave();
  await expect(queueing).rejects.toMatchObject({ code: "cancelled" });

  client.send({ type: "start" });
  refuse("start", "not_seated");
  await settle();
  expect(errors.mock.calls).toMatchObject([[{ code: "not_seated" }]]);
});

test("a match that falls through while the link is down is looked for again", async () => {
  const client = await online();
  const queueing = client.queue(EASY);
  snapshot(PUZZLE, { kind: "matched", phase: "countdown", puzzle: null });
  await dropAndRedial();
  sent();
  admit();
  await vi.advanceTimersByTimeAsync(1000);
  expect(sent()).toEqual([{ type: "queue", ...EASY }]);
  snapshot(PUZZLE, { kind: "matched", race: "second" });
  expect((await queueing).id).toBe("second");
});

test("a client that was replaced fails what it was asked, and never takes the seat back", async () => {
  const { client, race } = await racing();
  const sockets = Socket.all.length;
  socket().onclose?.({ code: 4001 });
  await expect(race.results).rejects.toMatchObject({ code: "replaced" });
  await expect(client.queue(EASY)).rejects.toMatchObject({ code: "replaced" });
  expect([Socket.all.length, client.race]).toEqual([sockets, null]);
});

test("results that come just behind a later race are still given", async () => {
  const { race } = await racing();
  await dropAndRedial();
  admit("secret", true);
  snapshot(PUZZLE, { race: "rematch" });
  say({ type: "results", race: "r", standings: [] });
  say({ type: "pong" });
  await expect(race.results).resolves.toMatchObject({ race: "r" });
  expect([race.play({ pour: [0, 2] }), seqs()]).toEqual(["wrong_phase", []]);
});

test("a hint gives its answer or its refusal", async () => {
  const { race } = await racing();
  const given = race.hint();
  say({ type: "hint", race: "r", seq: 0, pour: [0, 2] });
  await expect(given).resolves.toMatchObject({ pour: [0, 2] });
  const refused = race.hint();
  refuse("hint", "cannot_afford");
  await expect(refused).rejects.toMatchObject({ code: "cannot_afford" });
});

test("what is watched is asked for on each connection, until it is unwatched", async () => {
  const client = await online();
  const watching = client.watchEvent("e");
  await settle();
  say({ type: "pong" });
  await watching;
  const askedAgain = async () => {
    await dropAndRedial();
    sent();
    admit();
    return sent();
  };
  expect(await askedAgain()).toEqual([{ type: "watch_event", id: "e" }]);
  client.send({ type: "unwatch_event" });
  expect(await askedAgain()).toEqual([]);
});

test("a game is loaded when it is first met, and again if that failed", async () => {
  const load = vi.fn<() => Promise<typeof tubes>>();
  load.mockRejectedValueOnce(new Error("offline")).mockResolvedValue(tubes);
  const connecting = connect(URL, { games: { tubes: load } });
  open();
  admit();
  const client = await connecting;
  const first = client.queue(EASY);
  expect(load).not.toHaveBeenCalled();
  snapshot(PUZZLE, { kind: "matched" });
  await expect(first).rejects.toThrow("could not be loaded");

  const second = client.nextRace();
  await vi.advanceTimersToNextTimerAsync();
  open();
  admit("secret", true);
  snapshot(PUZZLE, { kind: "matched" });
  expect((await second).game.tubes).toEqual(PUZZLE.tubes);
});
