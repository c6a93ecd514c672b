// An organiser's buttons for an event as a whole.

import type { LiveEvent } from "decant-client";
import { eventApi } from "../../app/event-client";
import { useTask } from "../../app/resource";
import { nameRound } from "../../text/events";
import { t } from "../../text/translate";
import { AskFirst } from "../../ui/AskFirst";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Loaded";

export function Controls({ event, onChange }: { event: LiveEvent; onChange: () => void }) {
  const { id, phase, stages, stage, round } = event;
  const task = useTask();
  const open = phase === "open";
  const voidable = stage !== null && round !== null && stages[stage]?.format !== "arena";
  return (
    <>
      <PaceButton event={event} />
      <div className="actions">
        {voidable && event.racing > 0 && (
          <AskFirst
            key={`end/${stage}/${round}`}
            label={t("end-round")}
            title={t("end-round-title")}
            onYes={() => task.run(() => eventApi.endRound(id, { stage, round }).then(onChange))}
          >
            {t("end-race-warning")}
          </AskFirst>
        )}
        {voidable && !event.voided && (
          // The question closes if another round begins, so that a yes never voids that one.
          <AskFirst
            key={`${stage}/${round}`}
            label={t("void-round")}
            title={t("void-title", { name: nameRound(stages, stage, round) })}
            yes={t("void-yes")}
            onYes={() => task.run(() => eventApi.voidRound(id, { stage, round }).then(onChange))}
          >
            {t("void-warning")}
          </AskFirst>
        )}
        <AskFirst
          key={phase}
          danger
          label={open ? t("call-off") : t("end-event")}
          title={open ? t("call-off-title") : t("end-event-title")}
          onYes={() => task.run(() => eventApi.act(id, "end").then(onChange))}
        >
          {open ? t("call-off-warning") : t("end-event-warning")}
        </AskFirst>
      </div>
      <Problem failure={task.failure} />
    </>
  );
}

/** Start, Pause or Resume, whichever applies. */
export function PaceButton({ event: { id, phase, paused, entrants } }: { event: LiveEvent }) {
  const task = useTask();
  const action = phase === "open" ? "start" : paused ? "resume" : "pause";
  return (
    <>
      {/* Each is a button of its own, so that a double click's second half is dropped. */}
      <button
        key={action}
        className={action === "pause" ? "button" : "button primary"}
        aria-disabled={task.busy}
        disabled={action === "start" && entrants < 2}
        onClick={() => task.run(() => eventApi.act(id, action))}
      >
        <Icon name={action === "pause" ? "pause" : "play"} /> {t("pace", { action })}
      </button>
      <Problem failure={task.failure} />
    </>
  );
}
