// The latest word of each event that the player has entered or watches.

import type { EventMessage } from "./protocol/server.js";
import type { Connection } from "./connection.js";
import { Store } from "./store.js";

export interface LiveEvent extends EventMessage {
  /** When it came, by `performance.now()`. Its waits count from then. */
  readonly receivedAt: number;
}

interface State {
  events: Partial<Record<string, LiveEvent>>;
  /** Those that may yet seat the player. */
  entered: LiveEvent[];
}

/** Whether the server sends its news unasked, on every connection. */
export function isEntered({ you, phase }: EventMessage): boolean {
  return you !== null && phase !== "finished" && you.status !== "left" && you.status !== "removed";
}

export class EventSession extends Store<State> {
  constructor(connection: Connection) {
    super({ events: {}, entered: [] });
    connection.messages.subscribe((message) => {
      // Any that still stand are sent again. The player may have left one on another device.
      if (message.type === "welcome") this.set({ entered: [] });
      if (message.type !== "event") return;
      const event = { ...message, receivedAt: performance.now() };
      const others = this.state.entered.filter(({ id }) => id !== event.id);
      this.set({
        events: { ...this.state.events, [event.id]: event },
        entered: isEntered(event) ? [...others, event] : others,
      });
    });
    connection.watch("player", (player, before) => {
      if (player?.id !== before?.id) this.set({ events: {}, entered: [] });
    });
  }
}
