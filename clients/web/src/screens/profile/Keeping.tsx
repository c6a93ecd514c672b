// Taking a copy of the player's data, and deleting it.

import { useState } from "react";
import { go, session } from "../../app/navigation";
import { useTask } from "../../app/resource";
import { call } from "../../net/api";
import type { Export } from "../../protocol/api";
import { Confirm } from "../../ui/Confirm";
import { Problem } from "../../ui/Loaded";
import { become } from "./become";
import "./profile.css";

export function Keeping() {
  const [asking, setAsking] = useState(false);
  const task = useTask();
  return (
    <section className="card">
      <h2>What the server keeps</h2>
      <p className="muted small">Your name, progress, results and friends.</p>
      <div className="actions">
        <button className="button" onClick={() => task.run(download)}>
          Export
        </button>
        <button className="button danger" onClick={() => setAsking(true)}>
          Delete
        </button>
      </div>
      <Problem failure={task.failure} />
      {asking && (
        <Confirm
          title="Delete everything?"
          yes="Delete for good"
          onNo={() => setAsking(false)}
          onYes={() => task.run(erase)}
        >
          Your name, progress, ranks and friends go, on every device. Races with others stay,
          without your name. This can&apos;t be undone.
        </Confirm>
      )}
    </section>
  );
}

async function download(): Promise<void> {
  const text = JSON.stringify(await call<Export>("GET", "me/export"), null, 2);
  const link = document.createElement("a");
  link.href = `data:application/json,${encodeURIComponent(text)}`;
  link.download = "decant-export.json";
  link.click();
}

async function erase(): Promise<void> {
  // Or the server would cut this connection as if the player had gone elsewhere.
  session.disconnect();
  try {
    await call("DELETE", "me");
  } catch (error) {
    session.connect();
    throw error;
  }
  become(null);
  session.notify("Your data has been deleted.");
  go({ name: "home" }, { replace: true });
}
