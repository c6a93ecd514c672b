// The race on Bun's own WebSockets, with no framework. It speaks Decant's JSON.

import type { ServerWebSocket } from "bun";
import { deal, port } from "./dealer.ts";
import { type Command, type COMMANDS, type Options, Race, type Racer } from "./race.ts";

type Message =
  | { type: "hello" | "leave" }
  | { type: "create_room"; settings: Options["settings"] }
  | { type: "join_room"; code: string }
  | ({ type: (typeof COMMANDS)[number] } & Command);

interface Player {
  id: string;
  race?: Race;
  racer?: Racer;
}

type Socket = ServerWebSocket<Player>;

const races = new Map<string, Race>();
let players = 0;

function encode(type: string, message: object): string {
  return JSON.stringify({ type, ...message });
}

function join(socket: Socket, race: Race | undefined): void {
  const send = (type: string, message: object): void => void socket.send(encode(type, message));
  if (!race) return send("error", { code: "room_not_found", message: "no room has that code" });
  const sendOthers = (type: string, message: object): void =>
    void socket.publish(race.code, encode(type, message));
  races.set(race.code, race);
  socket.subscribe(race.code);
  socket.data.race = race;
  socket.data.racer = race.join({ send, sendOthers }, socket.data.id, socket.data.id);
}

function hear(socket: Socket, message: Message): void {
  const { id, race, racer } = socket.data;
  switch (message.type) {
    case "hello": {
      const player = { id, name: id, bot: true };
      return void socket.send(encode("welcome", { protocol: 1, player, token: "none" }));
    }
    case "create_room":
      return join(socket, new Race({ settings: message.settings, deal }));
    case "join_room":
      return join(socket, races.get(message.code));
    case "leave":
      // The socket closes next.
      return;
    default:
      if (racer) race?.hear(racer, message.type, message);
  }
}

Bun.serve<Player>({
  hostname: "127.0.0.1",
  port,
  fetch(request, server) {
    const upgraded = server.upgrade(request, { data: { id: `p${players++}` } });
    return upgraded ? undefined : new Response(null, { status: 426 });
  },
  websocket: {
    message: (socket, text) => hear(socket, JSON.parse(text as string) as Message),
    close({ data: { race, racer } }) {
      if (racer && race?.leave(racer)) races.delete(race.code);
    },
  },
});
