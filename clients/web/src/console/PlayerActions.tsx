// Renaming a player, banning them, and lifting the ban.

import type { PlayerView } from "decant-client/protocol/admin";
import { type ReactNode, type SyntheticEvent, useState } from "react";
import { notify } from "../app/notices";
import { useTask } from "../app/resource";
import { t } from "../text/translate";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Loaded";
import { Switch } from "../ui/Switch";
import { Action } from "./Action";
import { admin } from "./api";

export function PlayerActions({ player, onChange }: { player: PlayerView; onChange: () => void }) {
  const { id, name } = player;
  const [open, setOpen] = useState<"rename" | "ban" | null>(null);
  const [locked, setLocked] = useState(player.name_locked);
  const shared = { onClose: () => setOpen(null), onDone: onChange };
  return (
    <div className="row-actions">
      <button className="button" onClick={() => setOpen("rename")}>
        {t("console-rename")}
      </button>
      {player.ban ? (
        <Action
          label={t("console-unban")}
          act={() => admin.unban(id).then(() => t("console-unban-done", { name }))}
          onDone={onChange}
        />
      ) : (
        <button className="button danger" onClick={() => setOpen("ban")}>
          {t("console-ban")}
        </button>
      )}
      {open === "rename" && (
        <TextDialog
          {...shared}
          title={t("console-rename-title", { name })}
          label={t("name")}
          about={t("console-rename-about")}
          yes={t("console-rename")}
          act={async (text) => {
            const renamed = await admin.rename(id, text, locked);
            return t("console-rename-done", { name: renamed.name });
          }}
        >
          <Switch label={t("console-rename-lock")} on={locked} onChange={setLocked} />
        </TextDialog>
      )}
      {open === "ban" && (
        <TextDialog
          {...shared}
          title={t("console-ban-title", { name })}
          label={t("console-reason")}
          about={t("console-ban-warning")}
          yes={t("console-ban")}
          act={(reason) => admin.ban(id, reason).then(() => t("console-ban-done", { name }))}
        />
      )}
    </div>
  );
}

interface Props {
  title: string;
  label: string;
  about: string;
  yes: string;
  /** Is given nothing if the field is left empty, and gives what to tell the operator. */
  act: (text: string | undefined) => Promise<string>;
  onDone: () => void;
  onClose: () => void;
  children?: ReactNode;
}

function TextDialog({ title, label, about, yes, act, onDone, onClose, children }: Props) {
  const [text, setText] = useState("");
  const task = useTask();
  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    task.run(async () => {
      notify(await act(text.trim() || undefined));
      onClose();
      onDone();
    });
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        <input
          aria-label={label}
          placeholder={label}
          autoComplete="off"
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <small>{about}</small>
        {children}
        <Problem failure={task.failure} />
        <div className="actions">
          <button type="button" className="button" onClick={onClose}>
            {t("cancel")}
          </button>
          <button className="button primary" aria-disabled={task.busy}>
            {yes}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
