// The line that every player is shown.

import { type SyntheticEvent, useState } from "react";
import { useTask } from "../app/resource";
import { formatWait } from "../text/format";
import { t } from "../text/translate";
import { Confirm } from "../ui/Confirm";
import { Problem } from "../ui/Loaded";
import { Title } from "../ui/Screen";
import { Select } from "../ui/Select";
import { Action } from "./Action";
import { admin } from "./api";
import { Live, useLive } from "./Live";

const MINUTE_MS = 60_000;
const MINUTES = [1, 5, 15, 60, 240, 1440];
const LONGEST = 500;

export function Announcement() {
  const status = useLive(admin.status, []);
  return (
    <>
      <Title text={t("console-section", { section: "announcement" })} />
      <section className="card">
        <h2>{t("console-on-show")}</h2>
        <Live of={status}>
          {({ announcement }) =>
            announcement ? (
              <div className="summary">
                <p>
                  <bdi>{announcement.message}</bdi>
                  <small>
                    {t("period-left", { wait: formatWait(announcement.expires_in_ms) })}
                  </small>
                </p>
                <Action
                  label={t("console-withdraw")}
                  ask={{ title: t("console-withdraw-title"), warning: announcement.message }}
                  act={() => admin.withdraw().then(() => t("console-withdraw-done"))}
                  onDone={status.reload}
                />
              </div>
            ) : (
              <p className="muted">{t("console-no-announcement")}</p>
            )
          }
        </Live>
      </section>
      <Compose onDone={status.reload} />
    </>
  );
}

function Compose({ onDone }: { onDone: () => void }) {
  const [message, setMessage] = useState("");
  const [minutes, setMinutes] = useState(5);
  const [asking, setAsking] = useState(false);
  const task = useTask();
  function ask(event: SyntheticEvent): void {
    event.preventDefault();
    setAsking(true);
  }
  async function send(): Promise<void> {
    await admin.announce(message, minutes * MINUTE_MS);
    setMessage("");
    onDone();
  }
  return (
    <>
      <form className="card" onSubmit={ask}>
        <h2>{t("console-compose")}</h2>
        <input
          aria-label={t("share-message")}
          placeholder={t("share-message")}
          required
          maxLength={LONGEST}
          value={message}
          onChange={(event) => setMessage(event.target.value)}
        />
        <div className="summary">
          <Select
            label={t("console-show-for")}
            options={MINUTES}
            naming={(minutes) =>
              minutes < 60
                ? t("console-minutes", { minutes })
                : t("console-hours", { hours: minutes / 60 })
            }
            value={minutes}
            onChange={setMinutes}
          />
          <button className="button primary" aria-disabled={task.busy}>
            {t("console-announce")}
          </button>
        </div>
        <Problem failure={task.failure} />
      </form>
      {asking && (
        <Confirm
          title={t("console-announce-title")}
          yes={t("console-announce")}
          onNo={() => setAsking(false)}
          onYes={() => task.run(send)}
        >
          {message}
        </Confirm>
      )}
    </>
  );
}
