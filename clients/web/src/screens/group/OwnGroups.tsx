// The groups that the player is in, and joining or making another.

import { type SyntheticEvent, useState } from "react";
import { connection } from "../../app/client";
import { groupApi } from "../../app/event-client";
import { go } from "../../app/navigation";
import { useRefreshOnNews, useResource, useTask } from "../../app/resource";
import { groupRoute } from "../../app/route";
import { dotted } from "../../text/format";
import { t } from "../../text/translate";
import { Entry } from "../../ui/Entry";
import { Loaded, Problem } from "../../ui/Loaded";
import { Screen } from "../../ui/Screen";
import { Switch } from "../../ui/Switch";
import { useField } from "../../ui/useField";
import { CodeForm } from "../profile/CodeForm";

export function OwnGroups() {
  const groups = useResource(groupApi.own, []);
  useRefreshOnNews(groups.reload);
  const known = useField(connection, "player") !== null;
  return (
    <Screen title={t("groups")}>
      <Loaded of={groups}>
        {(all) =>
          all.length === 0 ? (
            <p className="muted">{t("groups-intro")}</p>
          ) : (
            <nav className="card entries" aria-label={t("own-groups")}>
              {all.map(({ id, name, role, members }) => (
                <Entry
                  key={id}
                  to={groupRoute(id)}
                  icon="people"
                  name={name}
                  about={dotted(t("member-count", { members }), t("role-name", { role }))}
                />
              ))}
            </nav>
          )
        }
      </Loaded>
      {known && (
        <>
          <Join />
          <Make />
        </>
      )}
    </Screen>
  );
}

function Join() {
  const task = useTask();
  const join = (code: string): void =>
    task.run(async () => go(groupRoute((await groupApi.join(code)).id)));
  return (
    <section className="card">
      <h2>{t("join-group")}</h2>
      <CodeForm label={t("group-code")} action={t("join")} task={task} onSubmit={join} />
      <p className="muted small">{t("join-group-about")}</p>
    </section>
  );
}

function Make() {
  const [name, setName] = useState("");
  const [madeUp, setMadeUp] = useState(false);
  const task = useTask();
  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    task.run(async () => go(groupRoute((await groupApi.create(name, madeUp)).id)));
  }
  return (
    <form className="card" onSubmit={submit}>
      <h2>{t("make-group")}</h2>
      <input
        aria-label={t("group-name")}
        placeholder={t("group-name")}
        required
        maxLength={60}
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      <Switch
        label={t("made-up-names")}
        about={t("made-up-names-about")}
        on={madeUp}
        onChange={setMadeUp}
      />
      <Problem failure={task.failure} />
      <button className="button" aria-disabled={task.busy}>
        {t("make-group-button")}
      </button>
    </form>
  );
}
