// The player's own part in an event: their rank, and entering, leaving and coming back.

import { isEntered, type LiveEvent } from "decant-client";
import { dismissNotice } from "../../app/notices";
import { useTask } from "../../app/resource";
import { hasPoints } from "../../text/events";
import { formatCount, ordinal } from "../../text/format";
import { t } from "../../text/translate";
import { AskFirst } from "../../ui/AskFirst";
import { Facts } from "../../ui/Facts";
import { Problem } from "../../ui/Loaded";
import { Rename } from "../profile/Rename";
import { enterEvent, leaveEvent } from "./requests";
import { useEntryDeadline } from "./Status";

export function OwnEntry({ event, onRename }: { event: LiveEvent; onRename: () => void }) {
  const { you, phase, organiser } = event;
  const deadline = useEntryDeadline(event);
  const task = useTask();
  const entered = isEntered(event);
  const returns = you?.status === "away" || you?.status === "left";

  function enter(): void {
    // It may say why an earlier try failed.
    dismissNotice();
    task.run(() => enterEvent(event));
  }

  return (
    <>
      {you?.rank && phase === "running" && (
        <Facts
          facts={[
            [
              t("own-rank"),
              t("rank-among", { place: ordinal(you.rank), entrants: event.entrants }),
            ],
            [t("own-points"), hasPoints(event.stages) && formatCount(you.points)],
          ]}
        />
      )}
      {(returns || (!you && event.entry_open)) && (
        <button
          className={organiser ? "button" : "button primary"}
          aria-disabled={task.busy}
          onClick={enter}
        >
          {you?.status === "away"
            ? t("come-back-away")
            : returns
              ? t("come-back")
              : organiser
                ? t("race-too")
                : t("enter-event")}
        </button>
      )}
      {entered && (
        <div className="actions">
          <Rename className="button" onDone={onRename} />
          <AskFirst
            label={t("leave-event")}
            title={t("leave-event-title")}
            yes={t("leave")}
            onYes={() => task.run(() => leaveEvent(event))}
          >
            {phase === "open" ? t("leave-event-early") : t("leave-event-warning")}
          </AskFirst>
        </div>
      )}
      <Problem failure={task.failure} />
      {deadline && <p className="muted small centred">{deadline}</p>}
    </>
  );
}
