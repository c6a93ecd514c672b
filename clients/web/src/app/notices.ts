// What the player is told over any screen.

import { Store } from "decant-client";
import type {
  AnnouncementMessage,
  ErrorMessage,
  LeftMessage,
  ResultsMessage,
} from "decant-client/protocol/server";
import { loadFields, saveFields } from "../device/storage";
import { ordinal } from "../text/format";
import { describeError, describeLeaving } from "../text/refusals";
import { t } from "../text/translate";
import { connection, playSession, roomSession } from "./client";
import type { Route } from "./route";

export interface Notice {
  text: string;
  /** It stays until it is dismissed. */
  lasting?: boolean;
  link?: { label: string; to: Route };
}

export const notices = new Store({
  brief: null as Notice | null,
  lasting: null as Notice | null,
  announcement: null as AnnouncementMessage | null,
});

/** More than the server sends again on one resume. */
const RESULTS_REMEMBERED = 20;

export function notify(text: string, options: Omit<Notice, "text"> = {}): void {
  notices.set({ [options.lasting ? "lasting" : "brief"]: { text, ...options } });
}

export function dismissNotice(): void {
  notices.set({ lasting: null });
}

export function startNotices(): void {
  const refused = (refusal: { code: string; message: string }): void =>
    notify(describeError(refusal));
  connection.refusals.subscribe(refused);
  playSession.refusals.subscribe(refused);
  connection.messages.subscribe((message) => {
    // One that still stands is sent again.
    if (message.type === "welcome") notices.set({ announcement: null });
    if (message.type === "announcement") {
      notices.set({ announcement: message.expires_in_ms > 0 ? message : null });
    }
  });
  roomSession.watch("finished", (finished, before) => {
    if (!finished || finished.results.race === before?.results.race) return;
    markSeen(finished.results.race);
    notices.set({ brief: null });
  });
  roomSession.events.subscribe((event) => {
    if (event.type === "offline") notify(t("notice-offline"));
    else if (event.type === "left") tellLeft(event.message);
    else if (event.type === "earlier_results") tellResults(event.results);
    else if (!isShownInPlace(event.error)) refused(event.error);
  });
}

/** The lobby shows a puzzle's fault beside it, and an event's screens deal with their own. */
function isShownInPlace({ code, request }: ErrorMessage): boolean {
  return code === "invalid_puzzle" || /_event$|^spectate$/.test(request ?? "");
}

function tellLeft(left: LeftMessage | null): void {
  if (!left) {
    notify(t("notice-room-closed"));
  } else if (left.reason === "missed" && left.code && !roomSession.state.entering) {
    const link = { label: t("notice-missed-link"), to: { name: "room", code: left.code } as const };
    notify(describeLeaving(left), { link });
  } else {
    notify(describeLeaving(left));
  }
}

function tellResults({ race, replay, standings }: ResultsMessage): void {
  if (!markSeen(race)) return;
  const mine = standings.find(({ id }) => id === connection.state.player?.id);
  const text =
    mine && standings.length > 1 && !mine.absent
      ? t("notice-race-ended-placed", { place: ordinal(mine.place) })
      : t("notice-game-ended");
  const link = { label: t("see-results"), to: { name: "results", id: replay } as const };
  notify(text, { lasting: true, link });
}

/** Gives false if those results had been seen before. */
function markSeen(race: string): boolean {
  const { races } = loadFields("seen-results", { races: [] as string[] });
  if (races.includes(race)) return false;
  saveFields("seen-results", { races: [...races, race].slice(-RESULTS_REMEMBERED) });
  return true;
}
