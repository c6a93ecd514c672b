// Commands that the server has yet to store, kept through a reload.

import type { UnsentCommands } from "decant-client";
import { loadFields, saveFields } from "./storage";

export function loadUnsent(): UnsentCommands {
  return loadFields<UnsentCommands>("unsent", { race: "", commands: [] });
}

export function saveUnsent(unsent: UnsentCommands | null): void {
  saveFields("unsent", unsent);
}
