// The operator's word to everyone, until it expires or the player has put it away.

import { isAtStake } from "decant-client";
import type { AnnouncementMessage } from "decant-client/protocol/server";
import { useEffect, useState } from "react";
import { loadItem, saveItem } from "../device/storage";
import { t } from "../text/translate";
import { Icon } from "../ui/Icon";
import { Rise } from "../ui/Rise";
import { useField } from "../ui/useField";
import { roomSession } from "./client";
import { notices } from "./notices";

/** A timer set for longer than this fires at once. */
const LONGEST_MS = 2 ** 31 - 1;

export function Announcement({ id, message, expires_in_ms: life }: AnnouncementMessage) {
  const [dismissed, setDismissed] = useState(() => loadItem("dismissed"));
  const room = useField(roomSession, "room");
  useEffect(() => {
    const timer = setTimeout(() => notices.set({ announcement: null }), Math.min(life, LONGEST_MS));
    return () => clearTimeout(timer);
  }, [id, life]);

  function dismiss(): void {
    saveItem("dismissed", id);
    setDismissed(id);
  }

  if (id === dismissed) return null;
  return (
    <Rise className="banner announcement" data-brief={room !== null && isAtStake(room)}>
      <p dir="auto">
        <span className="unseen">{t("announcement")} </span>
        {message}
      </p>
      <button className="button quiet round" aria-label={t("dismiss")} onClick={dismiss}>
        <Icon name="close" />
      </button>
    </Rise>
  );
}
