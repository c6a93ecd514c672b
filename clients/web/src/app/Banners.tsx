// What floats over every screen: a lost connection, an announcement, and the latest notice.

import { useEffect } from "react";
import { useField } from "../store";
import { Rise } from "../ui/Rise";
import { plural, sentence } from "../words/format";
import { Announcement } from "./Announcement";
import { session } from "./navigation";

/** Time to read two lines twice. */
const NOTICE_MS = 7000;

export function Banners() {
  const status = useField(session, "status");
  const notice = useField(session, "notice");
  const announcement = useField(session, "announcement");
  useEffect(() => {
    if (!notice) return;
    const timer = setTimeout(() => session.set({ notice: null }), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <div className="banners" role="status" aria-atomic={false}>
      {status === "reconnecting" && <Reconnecting />}
      {announcement && <Announcement {...announcement} />}
      {notice && <Rise className="banner">{sentence(notice.text)}</Rise>}
    </div>
  );
}

function Reconnecting() {
  const play = useField(session, "play");
  const pending = play ? play.lastSeq - play.acked : 0;
  return (
    <Rise className="banner warning">
      Reconnecting…{pending > 0 && ` ${plural(pending, "move")} to send`}
    </Rise>
  );
}
