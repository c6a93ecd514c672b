// What floats over every screen: a lost connection, a held clock, an announcement, and notices.

import { useEffect } from "react";
import { t } from "../text/translate";
import { Rise } from "../ui/Rise";
import { useField } from "../ui/useField";
import { useNow } from "../ui/useNow";
import { Announcement } from "./Announcement";
import { connection, playSession, roomSession } from "./client";
import { type Notice, notices } from "./notices";
import "./notices.css";
import { hashOf } from "./route";

/** Time to read two lines twice. */
const NOTICE_MS = 7000;

export function Banners() {
  const status = useField(connection, "status");
  const brief = useField(notices, "brief");
  const announcement = useField(notices, "announcement");
  useEffect(() => {
    if (!brief) return;
    const timer = setTimeout(() => notices.set({ brief: null }), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [brief]);
  return (
    <div className="banners" role="status" aria-atomic={false}>
      {status === "reconnecting" && <Reconnecting />}
      {status === "online" && <HeldClock />}
      {announcement && <Announcement {...announcement} />}
      {brief && (
        <Rise className="banner">
          <NoticeText notice={brief} onFollow={() => notices.set({ brief: null })} />
        </Rise>
      )}
    </div>
  );
}

export function NoticeText({
  notice: { text, link },
  onFollow,
}: {
  notice: Notice;
  onFollow: () => void;
}) {
  return (
    <p>
      {text}{" "}
      {link && (
        <a href={hashOf(link.to)} onClick={onFollow}>
          {link.label}
        </a>
      )}
    </p>
  );
}

function Reconnecting() {
  const play = useField(playSession, "play");
  const pending = play ? play.lastSeq - play.acked : 0;
  return <Rise className="banner warning">{t("reconnecting", { pending })}</Rise>;
}

function HeldClock() {
  const room = useField(roomSession, "room");
  if (!room?.clock_held || room.phase !== "racing") return null;
  const wait = room.resumes_in_ms;
  return (
    <Rise className="banner warning">
      {typeof wait === "number" ? <Resuming at={room.receivedAt + wait} /> : t("clock-held-notice")}
    </Rise>
  );
}

function Resuming({ at }: { at: number }) {
  const seconds = Math.max(1, Math.ceil((at - useNow(at)) / 1000));
  return t("clock-resumes", { seconds });
}
