// A button that shows a message for a friend, to copy or to hand to another app.

import { useState } from "react";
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
          <CopyField label="Message" text={text} />
          <div className="actions">
            {"share" in navigator && (
              // It fails when the player closes the sheet, which needs no answer.
              <button
                className="button primary"
                onClick={() => void navigator.share({ text }).catch(() => undefined)}
              >
                Send…
              </button>
            )}
            <button className="button" onClick={() => setOpen(false)}>
              Close
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
