// A button that changes something on the server, and says what came of it.

import { notify } from "../app/notices";
import { useTask } from "../app/resource";
import { AskFirst } from "../ui/AskFirst";
import { Problem } from "../ui/Loaded";

interface Props {
  label: string;
  /** With it, the button asks first. */
  ask?: { title: string; warning: string };
  /** Gives what to tell the operator. */
  act: () => Promise<string>;
  onDone?: () => void;
}

export function Action({ label, ask, act, onDone }: Props) {
  const task = useTask();
  const run = (): void =>
    task.run(async () => {
      notify(await act());
      onDone?.();
    });
  return (
    <>
      {ask ? (
        <AskFirst danger label={label} title={ask.title} onYes={run}>
          {ask.warning}
        </AskFirst>
      ) : (
        <button className="button" aria-disabled={task.busy} onClick={run}>
          {label}
        </button>
      )}
      <Problem failure={task.failure} />
    </>
  );
}
