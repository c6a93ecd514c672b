// Usage: node server.ts PORT PUZZLES
// PUZZLES is the output of `decant generate --json`, so dealing costs this server nothing.

import { readFileSync } from "node:fs";
import { Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import type { Puzzle } from "./game.ts";
import { RaceRoom } from "./room.ts";

const [port, file] = process.argv.slice(2);
const lines = readFileSync(file, "utf8").trim().split("\n");
const puzzles = lines.map((line) => JSON.parse(line) as Puzzle);
let dealt = 0;

// It pings as seldom as Decant does, where its default is every 3 s.
const transport = new WebSocketTransport({ pingInterval: 10_000 });
const server = new Server({ transport, greet: false });
server.define("race", RaceRoom, { deal: () => puzzles[dealt++ % puzzles.length] });
await server.listen(Number(port), "127.0.0.1", 4096);
