// An action that asks for a line of text first.

import { type ReactNode, type SyntheticEvent, useState } from "react";
import { notify } from "../app/notices";
import { useTask } from "../app/resource";
import { t } from "../text/translate";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Loaded";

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

export function TextDialog({ title, label, about, yes, act, onDone, onClose, children }: Props) {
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
