// A button for choosing the name that others see.

import { useState } from "react";
import { api, connection } from "../../app/client";
import { useTask } from "../../app/resource";
import { t } from "../../text/translate";
import { NameDialog } from "../../ui/NameDialog";
import { useField } from "../../ui/useField";

export function Rename({ className, onDone }: { className: string; onDone?: () => void }) {
  const player = useField(connection, "player");
  const [open, setOpen] = useState(false);
  const task = useTask();

  function ask(): void {
    // A name needs a player to belong to, who will be there before it has been typed.
    connection.connect();
    setOpen(true);
  }

  const save = (name: string): void =>
    task.run(async () => {
      connection.set({ player: (await api.rename(name)).player });
      setOpen(false);
      onDone?.();
    });

  return (
    <>
      <button className={className} onClick={ask}>
        {player ? t("change-name") : t("choose-name")}
      </button>
      {open && (
        <NameDialog
          title={t("your-name")}
          about={t("your-name-about")}
          placeholder={player?.name}
          ready={player !== null}
          failure={task.failure}
          onSave={save}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
