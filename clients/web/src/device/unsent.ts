// Commands that the server has yet to store, kept through a reload.

import {
  type GamePlugin,
  type Play,
  type PlaySession,
  type UnsentCommands,
  unsentOf,
} from "decant-client";
import { loadFields, saveFields } from "./storage";

/** A command is nearly always stored by now, and then nothing need be written. */
const SAVE_AFTER_MS = 400;

export function loadUnsent(): UnsentCommands {
  return loadFields<UnsentCommands>("unsent", { race: "", commands: [] });
}

export function keepUnsent<P extends GamePlugin>(session: PlaySession<P>): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function save(play: Play | null): void {
    clearTimeout(timer);
    timer = undefined;
    if (!play) return;
    const unsent = unsentOf(play);
    saveFields("unsent", unsent.commands.length > 0 ? unsent : null);
  }
  session.watch("play", () => {
    timer ??= setTimeout(() => save(session.state.play), SAVE_AFTER_MS);
  });
  const saveNow = (): void => save(session.state.play);
  addEventListener("pagehide", saveNow);
  document.addEventListener("visibilitychange", saveNow);
}
