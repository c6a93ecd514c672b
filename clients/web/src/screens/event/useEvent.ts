// Following an event: its news over the socket, and its whole table over HTTP.

import { ApiError, type LiveEvent } from "decant-client";
import type { EventView } from "decant-client/protocol/api";
import { useEffect, useRef, useState } from "react";
import { connection, eventSession } from "../../app/client";
import { eventApi } from "../../app/event-client";
import { type Resource, useRefresh, useResource } from "../../app/resource";
import { useField } from "../../ui/useField";
import { useNow } from "../../ui/useNow";

/** The least time between two readings of a table, and how much each entrant adds to it. */
const [GAP_MS, GAP_PER_ENTRANT_MS] = [500, 5];
/** No message tells of a player's change of name, or of another organiser's doings. */
const REFRESH_MS = 10_000;
const RETRY_MS = 2000;

export function useEvent(id: string) {
  const event = useField(eventSession, "events")[id];
  const entered = useField(eventSession, "entered").some((other) => other.id === id);
  const online = useField(connection, "status") === "online";
  const [failure, setFailure] = useState<ApiError | null>(null);
  const [attempt, setAttempt] = useState(0);
  useEffect(() => connection.connect(), []);
  useEffect(() => {
    // An entrant is told without asking.
    if (!online || entered) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stop = connection.messages.subscribe((message) => {
      if (message.type === "event" && message.id === id) setFailure(null);
      if (message.type !== "error" || message.request !== "watch_event") return;
      if (message.code !== "try_again") setFailure(new ApiError(message));
      else timer = setTimeout(() => setAttempt((count) => count + 1), RETRY_MS);
    });
    connection.send({ type: "watch_event", id });
    return () => {
      stop();
      clearTimeout(timer);
      if (connection.state.status === "online") connection.send({ type: "unwatch_event" });
    };
  }, [id, online, entered, attempt]);
  return { event, failure, retry: () => setAttempt(attempt + 1) };
}

/** The whole table. It is read again as it changes, but only while it is `wanted` and in sight. */
export function useTable(event: LiveEvent, wanted: boolean): Resource<EventView> {
  const table = useResource(eventApi.read, wanted ? [event.id] : null);
  const { reload } = table;
  const { revision, phase, stage, round, entrants, organiser, leaders } = event;
  const names = leaders.slice(0, 5).map(({ name }) => name);
  const version = JSON.stringify([revision, phase, stage, round, entrants, organiser, names]);
  const gap = GAP_MS + entrants * GAP_PER_ENTRANT_MS;
  const read = useRef({ version, at: 0 });
  useEffect(() => {
    if (!wanted || read.current.version === version) return;
    const timer = setTimeout(
      () => {
        read.current = { version, at: performance.now() };
        if (!document.hidden) reload();
      },
      read.current.at + gap - performance.now(),
    );
    return () => clearTimeout(timer);
  }, [version, wanted, gap, reload]);
  const polls = table.failure !== null || phase === "open" || (organiser && phase === "running");
  useRefresh(reload, polls ? REFRESH_MS : null);
  return table;
}

/** What is left of one of an event's waits. A pause holds them all. */
export function useWait(event: LiveEvent, ms: number | null): number | null {
  const at = event.receivedAt + (ms ?? 0);
  const now = Math.max(useNow(at), event.receivedAt);
  return ms === null || event.paused ? ms : Math.max(0, at - now);
}
