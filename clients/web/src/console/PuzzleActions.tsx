// Approving, hiding and restoring a puzzle, and dismissing its reports.

import type { ManagedPuzzle } from "decant-client/protocol/admin";
import { useState } from "react";
import { t } from "../text/translate";
import { Action } from "./Action";
import { admin } from "./api";
import { TextDialog } from "./TextDialog";

export function Moderation({ entry, onDone }: { entry: ManagedPuzzle; onDone: () => void }) {
  const { id, title, state, reports } = entry;
  const [hiding, setHiding] = useState(false);
  const label = (action: string): string => t("console-puzzle-action", { action });
  const done = (action: string): string => t("console-puzzle-done", { action, title });
  const action = (action: "approve" | "restore" | "dismiss") => (
    <Action
      label={label(action)}
      act={() => admin.moderate(action, id).then(() => done(action))}
      onDone={onDone}
    />
  );
  return (
    <>
      {state === "pending" && action("approve")}
      {reports > 0 && action("dismiss")}
      {state === "hidden" ? (
        action("restore")
      ) : (
        <button className="button danger" onClick={() => setHiding(true)}>
          {label("hide")}
        </button>
      )}
      {hiding && (
        <TextDialog
          title={t("console-hide-title", { title })}
          label={t("console-reason")}
          about={t("console-hide-warning")}
          yes={label("hide")}
          act={(reason) => admin.hide(id, reason).then(() => done("hide"))}
          onDone={onDone}
          onClose={() => setHiding(false)}
        />
      )}
    </>
  );
}
