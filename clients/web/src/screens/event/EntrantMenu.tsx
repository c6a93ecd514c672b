// What an organiser can do about one entrant.

import type { LiveEvent } from "decant-client";
import { useState } from "react";
import { eventApi } from "../../app/event-client";
import { useTask } from "../../app/resource";
import { t } from "../../text/translate";
import { AskFirst } from "../../ui/AskFirst";
import { Dialog } from "../../ui/Dialog";
import { Problem } from "../../ui/Loaded";
import { NameDialog } from "../../ui/NameDialog";

interface Props {
  event: LiveEvent;
  player: string;
  name: string;
  onChange: () => void;
  onClose: () => void;
}

export function EntrantMenu({ event: { id, phase }, player, name, onChange, onClose }: Props) {
  const [renaming, setRenaming] = useState(false);
  const task = useTask();
  const run = (change: () => Promise<unknown>): void =>
    task.run(() => change().then(onChange).then(onClose));
  const rename = (name: string | null): void => run(() => eventApi.rename(id, player, name));

  if (renaming) {
    return (
      <NameDialog
        title={t("rename-title", { name })}
        about={t("rename-entrant-about")}
        failure={task.failure}
        onSave={rename}
        onClose={onClose}
      >
        <button className="button quiet" onClick={() => rename(null)}>
          {t("rename-undo")}
        </button>
      </NameDialog>
    );
  }
  return (
    <Dialog title={name} onClose={onClose}>
      <button className="button" onClick={() => setRenaming(true)}>
        {t("rename-entrant")}
      </button>
      {phase !== "finished" && (
        <AskFirst
          danger
          label={t("remove-entrant")}
          title={t("remove-title", { name })}
          yes={t("remove-yes")}
          onYes={() => run(() => eventApi.remove(id, player))}
        >
          {t("remove-entrant-warning")}
        </AskFirst>
      )}
      <Problem failure={task.failure} />
      <button className="button quiet" onClick={onClose}>
        {t("cancel")}
      </button>
    </Dialog>
  );
}
