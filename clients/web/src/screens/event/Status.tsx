// What happens next in an event and when, and for an entrant, why they wait.

import { isAtStake, isEntered, type LiveEvent, type Room } from "decant-client";
import { isHosting, roomSession } from "../../app/client";
import { ReturnLink } from "../../app/ReturnLink";
import { formatLeft, nameRound, nameStage } from "../../text/events";
import { describeLoss } from "../../text/names";
import { t } from "../../text/translate";
import { AskFirst } from "../../ui/AskFirst";
import { useField } from "../../ui/useField";
import { isElsewhere, isHeldUp } from "./seats";
import { useWait } from "./useEvent";

/** Where the event has got to, such as "Round 2 of 3". */
export function describePosition(event: LiveEvent): string {
  const { phase, stages, stage, round, racing } = event;
  if (phase !== "running" || stage === null) return t("event-phase", { phase });
  const name = nameRound(stages, stage, round ?? 0);
  const [present, following] = [stages[stage], stages[stage + 1]];
  if (event.voided) return t("round-voided", { name });
  if (racing === 0 && present?.format === "series") {
    const next = (round ?? 0) + 1;
    if (next >= present.races && following) return t("up-next", { name: nameStage(following) });
    if (next < present.races) return t("up-next", { name: nameRound(stages, stage, next) });
  }
  return racing > 0 || present?.format === "arena" ? name : t("after-round", { name });
}

/** What everyone waits for, and the time until then if that is known. */
export function useNext(event: LiveEvent): { text: string; time: string | null } {
  const { phase, paused, racing, entrants } = event;
  const [starts, ends] = [useWait(event, event.starts_in_ms), useWait(event, event.ends_in_ms)];
  const timed = (text: string, ms: number) => ({ text, time: formatLeft(ms) });
  const untimed = (text: string) => ({ text, time: null });
  if (phase === "finished") return untimed(t("event-phase", { phase }));
  if (paused) return untimed(t("next-paused", { races: racing }));
  if (starts) return timed(phase === "open" ? t("next-start") : t("next-round"), starts);
  if (phase === "open" && entrants < 2) return untimed(t("next-needs-two"));
  if (phase === "open" && starts === null)
    return untimed(event.organiser ? t("next-by-you") : t("next-by-hand"));
  if (ends) return timed(t("next-arena-ends"), ends);
  return untimed(racing > 0 ? t("next-racing", { races: racing }) : t("next-now"));
}

export function Status({ event }: { event: LiveEvent }) {
  const room = useField(roomSession, "room");
  const { text, time } = useNext(event);
  const due = isEntered(event) && event.you?.status !== "out";
  return (
    <div className="event-status">
      <p className="muted small">{describePosition(event)}</p>
      <h2>
        {text} {time && <span role="timer">{time}</span>}
      </h2>
      <p role="status">{describeOwnWait(event, room)}</p>
      {room && due && isElsewhere(event, room) && (
        <>
          {!isHeldUp(event, room) && <p className="problem">{t("will-hold-up")}</p>}
          <GiveWay room={room} label={t("give-way")} />
        </>
      )}
      {room?.event?.id === event.id && isAtStake(room) && <ReturnLink room={room} />}
    </div>
  );
}

function describeOwnWait(event: LiveEvent, room: Room | null): string | null {
  const status = event.you?.status;
  if (status !== "racing") return status ? t("entrant-status", { status }) : null;
  if (isHeldUp(event, room)) return t("held-up");
  const seated = room?.event?.id === event.id && isAtStake(room);
  return seated ? t("racing-now") : t("racing-done");
}

export function GiveWay({ room, label }: { room: Room; label: string }) {
  return (
    <AskFirst
      key={room.race}
      label={label}
      title={t("give-way-title")}
      yes={t("give-way")}
      onYes={() => roomSession.leave()}
    >
      {isAtStake(room) ? describeLoss(room) : t("give-way-seat")}{" "}
      {isHosting(room) && t("conflict-host")}
    </AskFirst>
  );
}

/** Until when newcomers can enter. */
export function useEntryDeadline(event: LiveEvent): string | null {
  const closes = useWait(event, event.entry_closes_in_ms);
  if (event.phase === "finished") return null;
  if (!event.entry_open) return t("entry-closed");
  if (closes) return t("entry-closes-in", { time: formatLeft(closes) });
  return event.late_entry ? t("entry-late") : t("entry-until-start");
}
