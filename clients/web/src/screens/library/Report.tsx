// Telling the operator that a puzzle shouldn't be there.

import type { PuzzleEntry } from "decant-client/protocol/api";
import { type SyntheticEvent, useEffect, useState } from "react";
import { connection } from "../../app/client";
import { libraryApi } from "../../app/library-client";
import { notify } from "../../app/notices";
import { useTask } from "../../app/resource";
import { t } from "../../text/translate";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Loaded";
import { useField } from "../../ui/useField";

const LONGEST_REASON = 500;

export function ReportButton({ entry, onOpen }: { entry: PuzzleEntry; onOpen: () => void }) {
  const reported = entry.you?.reported ?? false;
  return (
    <button className="button quiet" aria-disabled={reported} onClick={() => reported || onOpen()}>
      <Icon name="flag" /> {reported ? t("library-reported") : t("library-report")}
    </button>
  );
}

export function ReportDialog(props: { id: string; onDone: () => void; onClose: () => void }) {
  const { id, onDone, onClose } = props;
  const [reason, setReason] = useState("");
  const player = useField(connection, "player");
  const task = useTask();
  // A report needs a player, who will be there before it has been typed.
  useEffect(() => {
    if (!player) connection.connect();
  }, [player]);

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    task.run(async () => {
      await libraryApi.report(id, reason);
      notify(t("library-report-sent"));
      onClose();
      onDone();
    });
  }

  return (
    <Dialog title={t("library-report")} onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        <label className="muted small">
          {t("library-report-reason")}
          <textarea
            className="prose"
            rows={4}
            required
            maxLength={LONGEST_REASON}
            value={reason}
            onChange={({ target }) => setReason(target.value)}
          />
        </label>
        <Problem failure={task.failure} />
        <div className="actions">
          <button type="button" className="button" onClick={onClose}>
            {t("cancel")}
          </button>
          <button className="button primary" disabled={!player} aria-disabled={task.busy}>
            {t("library-report-send")}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
