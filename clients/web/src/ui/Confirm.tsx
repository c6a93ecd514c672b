// A second thought before something that can't be undone. The safe answer has the focus.

import type { ReactNode } from "react";
import { t } from "../text/translate";
import { Dialog } from "./Dialog";

interface Props {
  title: string;
  no?: string;
  yes: string;
  onNo: () => void;
  onYes: () => void;
  children: ReactNode;
}

export function Confirm({ title, no = t("cancel"), yes, onNo, onYes, children }: Props) {
  function agree(): void {
    onNo();
    onYes();
  }
  return (
    <Dialog title={title} onClose={onNo}>
      <p className="muted">{children}</p>
      <div className="actions">
        <button className="button primary" onClick={onNo}>
          {no}
        </button>
        <button className="button" onClick={agree}>
          {yes}
        </button>
      </div>
    </Dialog>
  );
}
