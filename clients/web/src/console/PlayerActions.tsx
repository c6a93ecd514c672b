// Renaming a player, banning them, and lifting the ban.

import type { PlayerView } from "decant-client/protocol/admin";
import { useState } from "react";
import { t } from "../text/translate";
import { Switch } from "../ui/Switch";
import { Action } from "./Action";
import { admin } from "./api";
import { TextDialog } from "./TextDialog";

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
