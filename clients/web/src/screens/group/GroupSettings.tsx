// Changing a group, and leaving or deleting it.

import type { GroupView } from "decant-client/protocol/api";
import { type SyntheticEvent, useState } from "react";
import { connection } from "../../app/client";
import { groupApi } from "../../app/event-client";
import { go } from "../../app/navigation";
import { notify } from "../../app/notices";
import { useTask } from "../../app/resource";
import { t } from "../../text/translate";
import { AskFirst } from "../../ui/AskFirst";
import { Problem } from "../../ui/Loaded";
import { Switch } from "../../ui/Switch";
import { GroupScreen } from "./GroupScreen";

interface Props {
  group: GroupView;
  onChange: () => void;
}

export function GroupSettings(props: Props) {
  const { role } = props.group;
  return (
    <GroupScreen group={props.group} title={t("group-settings")}>
      {role === "owner" && <Naming {...props} />}
      {role !== "member" && <Renewal {...props} />}
      <Departure {...props} />
    </GroupScreen>
  );
}

function Naming({ group, onChange }: Props) {
  const [name, setName] = useState(group.name);
  const task = useTask();
  const change = (body: Parameters<typeof groupApi.change>[1]): void =>
    task.run(() => groupApi.change(group.id, body).then(onChange));
  function rename(event: SyntheticEvent): void {
    event.preventDefault();
    change({ name });
  }
  return (
    <section className="card">
      <form className="row" onSubmit={rename}>
        <input
          aria-label={t("group-name")}
          required
          maxLength={60}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        <button className="button">{t("rename-group")}</button>
      </form>
      <Switch
        label={t("made-up-names")}
        about={t("made-up-names-about")}
        on={group.made_up_names}
        onChange={(made_up_names) => change({ made_up_names })}
      />
      <Problem failure={task.failure} />
    </section>
  );
}

function Renewal({ group: { id, code, seasons }, onChange }: Props) {
  const task = useTask();
  return (
    <section className="card">
      <p role="status">{t("code-is", { code: code ?? "" })}</p>
      <AskFirst
        label={t("new-code")}
        title={t("new-code-title")}
        onYes={() => task.run(() => groupApi.replaceCode(id).then(onChange))}
      >
        {t("new-code-warning")}
      </AskFirst>
      <p role="status">{t("season-is", { number: seasons.length })}</p>
      <AskFirst
        label={t("new-season")}
        title={t("new-season-title")}
        onYes={() => task.run(() => groupApi.beginSeason(id).then(onChange))}
      >
        {t("new-season-warning")}
      </AskFirst>
      <Problem failure={task.failure} />
    </section>
  );
}

function Departure({ group: { id, name, role, members } }: Props) {
  const task = useTask();
  const owner = role === "owner";
  const stuck = owner && !members.some((member) => member.role === "moderator");
  const depart = (how: () => Promise<unknown>, notice: string): void =>
    task.run(async () => {
      await how();
      go({ name: "groups" }, { replace: true });
      notify(notice);
    });
  const leave = () => groupApi.remove(id, connection.state.player?.id ?? "");
  return (
    <section className="card">
      {stuck ? (
        <p className="muted small">{t("owner-cannot-leave")}</p>
      ) : (
        <AskFirst
          label={t("leave-group")}
          title={t("leave-group-title", { name })}
          yes={t("leave")}
          onYes={() => depart(leave, t("left-group", { name }))}
        >
          {t("leave-group-warning")} {owner && t("leave-group-owner")}
        </AskFirst>
      )}
      {owner && (
        <AskFirst
          danger
          label={t("delete-group")}
          title={t("delete-group-title", { name })}
          onYes={() => depart(() => groupApi.dissolve(id), t("deleted-group", { name }))}
        >
          {t("delete-group-warning")}
        </AskFirst>
      )}
      <Problem failure={task.failure} />
    </section>
  );
}
