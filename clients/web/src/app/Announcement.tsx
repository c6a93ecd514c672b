// The operator's word to everyone, until it expires or the player has put it away.

import { useEffect, useState } from "react";
import { recall, remember } from "../device/storage";
import { isAtStake } from "../net/room";
import type { AnnouncementMessage } from "../protocol/server";
import { useField } from "../store";
import { Icon } from "../ui/Icon";
import { Rise } from "../ui/Rise";
import { session } from "./navigation";

/** A timer set for longer than this fires at once. */
const LONGEST_MS = 2 ** 31 - 1;

export function Announcement({ id, message, expires_in_ms: life }: AnnouncementMessage) {
  const [dismissed, setDismissed] = useState(() => recall("dismissed"));
  const room = useField(session, "room");
  useEffect(() => {
    const timer = setTimeout(() => session.set({ announcement: null }), Math.min(life, LONGEST_MS));
    return () => clearTimeout(timer);
  }, [id, life]);

  function dismiss(): void {
    remember("dismissed", id);
    setDismissed(id);
  }

  if (id === dismissed) return null;
  return (
    <Rise className="banner announcement" data-brief={room !== null && isAtStake(room)}>
      <p dir="auto">
        <span className="unseen">Announcement: </span>
        {message}
      </p>
      <button className="button quiet round" aria-label="Dismiss" onClick={dismiss}>
        <Icon name="close" />
      </button>
    </Rise>
  );
}
