// The text of a host's own puzzle. The server reads it and never sends it back, so it is kept here.

import type { Room } from "decant-client";
import type { Settings } from "decant-client/protocol/client";
import { useEffect, useState } from "react";
import { connection, roomSession } from "../../app/client";
import { loadFields, saveFields } from "../../device/storage";
import { describeError } from "../../text/refusals";
import { t } from "../../text/translate";

/** The server closes a connection that sends more than 16 KiB at once. */
const MOST_BYTES = 15_000;

interface Draft {
  text: string;
  topFirst: boolean;
  /** The room that `stage` is about. In any other, the text is only there to be used again. */
  code: string | null;
  stage: "edited" | "accepted" | "set_aside";
}

const BLANK: Draft = { text: "", topFirst: false, code: null, stage: "set_aside" };

export interface OwnPuzzleDraft extends Omit<Draft, "code"> {
  /** Why the server wouldn't take the text as it now stands. */
  problem: string | null;
  edit: (change: Partial<Pick<Draft, "text" | "topFirst">>) => void;
  /** The host has chosen a dealt puzzle instead. */
  setAside: () => void;
  /** Gives whether the room now plays it. */
  send: () => Promise<boolean>;
  /** Sends it only if it has been edited, and gives whether a race may start. */
  apply: () => Promise<boolean>;
}

export function useOwnPuzzle({ code, settings: { players } }: Room): OwnPuzzleDraft {
  const [draft, setDraft] = useState(() => loadFields("own-puzzle", BLANK));
  const [refused, setRefused] = useState<{ draft: Draft; why: string } | null>(null);
  useEffect(() => saveFields("own-puzzle", draft.text ? draft : null), [draft]);
  const { text, topFirst } = draft;
  const stage = draft.code === code && text.trim() ? draft.stage : "set_aside";

  async function send(): Promise<boolean> {
    const why = await offer({ players, puzzle_text: text, top_first: topFirst });
    setRefused(why === null ? null : { draft, why });
    // The text may have been edited again meanwhile.
    if (why === null)
      setDraft((now) => (now === draft ? { ...draft, code, stage: "accepted" } : now));
    return why === null;
  }

  return {
    text,
    topFirst,
    stage,
    problem: refused?.draft === draft ? refused.why : null,
    edit: (change) => setDraft({ ...draft, ...change, code, stage: "edited" }),
    setAside: () => setDraft({ ...draft, stage: "set_aside" }),
    send,
    apply: async () => stage !== "edited" || send(),
  };
}

/** Gives why the room didn't take these settings, or null if it did. */
async function offer(settings: Settings): Promise<string | null> {
  if (!settings.puzzle_text?.trim()) return t("own-puzzle-blank");
  if (new Blob([JSON.stringify(settings)]).size > MOST_BYTES) {
    return t("own-puzzle-too-long", { bytes: MOST_BYTES });
  }
  if (!roomSession.state.synced) return t("notice-offline");
  const refusals: string[] = [];
  const stop = roomSession.events.subscribe((event) => {
    if (event.type === "refused" && event.error.request === "change_settings")
      refusals.push(describeError(event.error));
  });
  roomSession.request({ type: "change_settings", settings });
  const answered = await connection.ping();
  stop();
  return refusals[0] ?? (answered ? null : t("notice-offline"));
}
