// A button that shows a message for a friend, to copy or to hand to another app.

import { useState } from "react";
import { t } from "../text/translate";
import { CopyField } from "./CopyField";
import { Dialog } from "./Dialog";
import { Icon } from "./Icon";

export function Share({
  label,
  text,
  primary,
}: {
  label: string;
  text: string;
  primary?: boolean;
}) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button className={primary ? "button primary" : "button"} onClick={() => setOpen(true)}>
        <Icon name="share" /> {label}
      </button>
      {open && (
        <Dialog title={label} onClose={() => setOpen(false)}>
          <CopyField label={t("share-message")} text={text} />
          <div className="actions">
            {"share" in navigator && (
              // It fails when the player closes the sheet, which needs no answer.
              <button
                className="button primary"
                onClick={() => void navigator.share({ text }).catch(() => undefined)}
              >
                {t("share-send")}
              </button>
            )}
            <button className="button" onClick={() => setOpen(false)}>
              {t("close")}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
