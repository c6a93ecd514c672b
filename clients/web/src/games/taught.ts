// Which games this browser's player has shown that they know.

import type { GameKind } from "decant-client/protocol/server";
import { loadItem, saveItem } from "../device/storage";

function keyOf(game: string): "taught" | `taught-${string}` {
  return game === "tubes" ? "taught" : `taught-${game}`;
}

export function isTaught(game: GameKind = "tubes"): boolean {
  return loadItem(keyOf(game)) !== null;
}

export function noteTaught(game: GameKind = "tubes"): void {
  saveItem(keyOf(game), "yes");
}
