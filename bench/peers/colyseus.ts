// The race on Colyseus, with plain messages on its default transport.

import { type Client, Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { deal, port } from "./dealer.ts";
import { type Command, COMMANDS, type Options, Race, type Racer } from "./race.ts";

class RaceRoom extends Room {
  // There is no state to patch. Null would be worse: it ticks a clock sixty times a second.
  override patchRate = 3_600_000;

  #race!: Race;

  override onCreate({ settings }: Pick<Options, "settings">): void {
    this.#race = new Race({ settings, deal });
    this.maxClients = settings.players;
    this.roomId = this.#race.code;
    for (const type of COMMANDS) {
      this.onMessage(type, (client, command: Command) =>
        this.#race.hear(client.userData as Racer, type, command),
      );
    }
  }

  override onJoin(client: Client, { id, name }: { id: string; name: string }): void {
    const send = (type: string, message: object): void => client.send(type, message);
    const sendOthers = (type: string, message: object): void =>
      this.broadcast(type, message, { except: client });
    client.userData = this.#race.join({ send, sendOthers }, id, name);
  }

  override onLeave(client: Client): void {
    this.#race.leave(client.userData as Racer);
  }
}

// It pings as seldom as Decant does, where its default is every 3 s.
const transport = new WebSocketTransport({ pingInterval: 10_000 });
const server = new Server({ transport, greet: false });
server.define("race", RaceRoom);
await server.listen(port, "127.0.0.1", 4096);
