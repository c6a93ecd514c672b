// A button for choosing the name that others see.

import { type SyntheticEvent, useState } from "react";
import { session } from "../../app/navigation";
import { useTask } from "../../app/resource";
import { call } from "../../net/api";
import type { Profile } from "../../protocol/api";
import { useField } from "../../store";
import { Dialog } from "../../ui/Dialog";
import { Problem } from "../../ui/Loaded";

export function Rename({ className, onDone }: { className: string; onDone?: () => void }) {
  const player = useField(session, "player");
  const [name, setName] = useState<string | null>(null);
  const task = useTask();

  function open(): void {
    // A name needs a player to belong to, who will be there before it has been typed.
    session.connect();
    setName("");
  }

  function save(event: SyntheticEvent): void {
    event.preventDefault();
    task.run(async () => {
      session.set({ player: (await call<Profile>("PATCH", "me", { name })).player });
      setName(null);
      onDone?.();
    });
  }

  return (
    <>
      <button className={className} onClick={open}>
        {player ? "Change name" : "Choose a name"}
      </button>
      {name !== null && (
        <Dialog title="Your name" onClose={() => setName(null)}>
          <form className="stack" onSubmit={save}>
            <input
              aria-label="Name"
              placeholder={player?.name}
              autoComplete="nickname"
              required
              value={name}
              onChange={(event) => setName(event.target.value)}
            />
            <small>Others see it in races and on leaderboards.</small>
            <Problem failure={task.failure} />
            <div className="actions">
              <button type="button" className="button" onClick={() => setName(null)}>
                Cancel
              </button>
              <button className="button primary" disabled={!player}>
                Save
              </button>
            </div>
          </form>
        </Dialog>
      )}
    </>
  );
}
