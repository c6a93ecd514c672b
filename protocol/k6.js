// Each virtual user is a declared bot that queues, solves its puzzle and waits for the results.
//
//     k6 run -e URL=ws://127.0.0.1:8080/ws --vus 20 --duration 1m protocol/k6.js

import { check } from "k6";
import { Trend } from "k6/metrics";
import ws from "k6/ws";

const POUR_EVERY_MS = 500;
const GIVE_UP_MS = 120_000;

const queueToStart = new Trend("queue_to_start", true);
const pourToAck = new Trend("pour_to_ack", true);

export const options = {
  thresholds: { checks: ["rate==1"], pour_to_ack: ["p(99)<500"] },
};

// Any solution under the classic rules, by depth-first search, which is enough for easy puzzles.
function solve(tubes, capacity, seen = new Set()) {
  const complete = (tube) => tube.length === capacity && tube.every((unit) => unit === tube[0]);
  if (tubes.every((tube) => !tube.length || complete(tube))) return [];
  const key = tubes.map(String).sort().join("|");
  if (seen.has(key)) return null;
  seen.add(key);
  for (const [from, source] of tubes.entries()) {
    for (const [to, target] of tubes.entries()) {
      const color = source.at(-1);
      if (from === to || !source.length || complete(source)) continue;
      if (target.length === capacity || (target.length && target.at(-1) !== color)) continue;
      const next = tubes.map((tube) => [...tube]);
      while (next[from].at(-1) === color && next[to].length < capacity) {
        next[to].push(next[from].pop());
      }
      const rest = solve(next, capacity, seen);
      if (rest) return [{ from, to }, ...rest];
    }
  }
  return null;
}

// Gives whether it finished, with every pour acknowledged and counted.
function play() {
  const sentAt = [];
  let [queuedAt, race, acked, standing] = [0, null, 0, null];

  ws.connect(__ENV.URL || "ws://127.0.0.1:8080/ws", (socket) => {
    const send = (message) => socket.send(JSON.stringify(message));
    socket.setTimeout(() => socket.close(), GIVE_UP_MS);
    socket.on("open", () => send({ type: "hello", protocol: 1, bot: true }));
    socket.on("message", (text) => {
      const message = JSON.parse(text);
      if (message.type === "welcome") {
        queuedAt = Date.now();
        send({ type: "queue", players: 2, difficulty: "easy", bots_after_ms: 5000 });
      } else if (message.type === "room" && message.phase === "racing" && !race) {
        race = message;
        queueToStart.add(Date.now() - queuedAt);
        solve(race.puzzle.tubes, race.puzzle.capacity).forEach((pour, index) => {
          socket.setTimeout(() => {
            sentAt.push(Date.now());
            send({ type: "pour", race: race.race, seq: index + 1, ...pour });
          }, (index + 1) * POUR_EVERY_MS);
        });
      } else if (message.type === "ack") {
        for (; acked < message.seq; acked++) pourToAck.add(Date.now() - sentAt[acked]);
      } else if (message.type === "results") {
        standing = message.standings.find(({ seat }) => seat === race.seat);
        send({ type: "leave" });
        socket.close();
      } else if (message.type === "reject" || message.type === "error") {
        console.error(`${message.code}: ${message.message}`);
        socket.close();
      }
    });
  });
  return standing?.finished && standing.moves === sentAt.length && acked === sentAt.length;
}

export default function () {
  check(play(), { "it finished its race": Boolean });
}
