// A field for a code that someone has been given, typed or pasted as its whole link.

import { type SyntheticEvent, useState } from "react";
import type { Task } from "../../app/resource";
import { Problem } from "../../ui/Loaded";

interface Props {
  label: string;
  action: string;
  /** The code in the link that led here. */
  offer?: string;
  task: Task;
  onSubmit: (code: string) => void;
}

export function CodeForm({ label, action, offer = "", task, onSubmit }: Props) {
  const [text, setText] = useState(offer);
  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    onSubmit(text.replace(/^.*\//, "").trim());
  }
  return (
    <>
      <form className="row" onSubmit={submit}>
        <input
          aria-label={label}
          placeholder={label}
          autoCapitalize="characters"
          autoComplete="off"
          spellCheck={false}
          required
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <button className={offer ? "button primary" : "button"} aria-disabled={task.busy}>
          {action}
        </button>
      </form>
      <Problem failure={task.failure} />
    </>
  );
}
