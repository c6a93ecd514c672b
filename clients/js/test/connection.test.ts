// Signing in, and keeping the socket up.

import { expect, test, vi } from "vitest";
import { connection, loadPage, open, say, sent, socket, Socket, welcome } from "./fake-server.js";

test("a token that the server has forgotten gives way to a new guest", () => {
  loadPage({ token: "stale" });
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
  expect([Socket.all.length, connection.state.status]).toEqual([2, "replaced"]);
});

test("a quiet link is pinged, and given up only if no answer comes", () => {
  welcome(false);
  vi.advanceTimersByTime(5000);
  expect(sent()).toEqual([{ type: "ping" }]);
  say({ type: "pong" });
  vi.advanceTimersByTime(9000);
  expect(connection.state.status).toBe("online");
  vi.advanceTimersByTime(1000);
  expect(connection.state.status).toBe("reconnecting");
});

test("too many wrong passwords stop the page, which doesn't try again by itself", () => {
  open();
  say({ type: "error", request: "hello", code: "password_required", message: "private" });
  connection.retry("guess");
  open();
  expect(sent()).toMatchObject([{ type: "hello", password: "guess" }]);
  say({ type: "error", request: "hello", code: "rate_limited", message: "wait" });
  const sockets = Socket.all.length;
  connection.connect();
  vi.advanceTimersByTime(60_000);
  expect(Socket.all).toHaveLength(sockets);
  expect(connection.state).toMatchObject({ status: "locked", reason: "wait" });
});
