// Taking a copy of the player's data, and deleting it.

import { useState } from "react";
import { api, connection } from "../../app/client";
import { forgetPlayer } from "../../app/identity";
import { notify } from "../../app/notices";
import { useTask } from "../../app/resource";
import { presentToken } from "../../device/players";
import { t } from "../../text/translate";
import { Confirm } from "../../ui/Confirm";
import { Problem } from "../../ui/Loaded";
import "./profile.css";

export function ExportAndDelete() {
  const [asking, setAsking] = useState(false);
  const task = useTask();
  return (
    <section className="card">
      <h2>{t("data-title")}</h2>
      <p className="muted small">{t("data-about")}</p>
      <div className="actions">
        <button className="button" onClick={() => task.run(download)}>
          {t("export")}
        </button>
        <button className="button danger" onClick={() => setAsking(true)}>
          {t("delete")}
        </button>
      </div>
      <Problem failure={task.failure} />
      {asking && (
        <Confirm
          title={t("delete-title")}
          yes={t("delete-yes")}
          onNo={() => setAsking(false)}
          onYes={() => task.run(erase)}
        >
          {t("delete-warning")}
        </Confirm>
      )}
    </section>
  );
}

async function download(): Promise<void> {
  const text = JSON.stringify(await api.exportPlayer(), null, 2);
  const link = document.createElement("a");
  link.href = `data:application/json,${encodeURIComponent(text)}`;
  link.download = "decant-export.json";
  link.click();
}

async function erase(): Promise<void> {
  // Or the server would cut this connection as if the player had gone elsewhere.
  connection.disconnect();
  const token = presentToken();
  try {
    await api.deletePlayer();
  } catch (error) {
    connection.connect();
    throw error;
  }
  if (token) forgetPlayer(token);
  notify(t("deleted"));
}
