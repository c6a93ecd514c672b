// A group's roster, and what its owner and moderators can do about each member.

import type { GroupView, MemberView } from "decant-client/protocol/api";
import { useState } from "react";
import { connection } from "../../app/client";
import { groupApi } from "../../app/event-client";
import { useTask } from "../../app/resource";
import { tagged, tagNamesakes } from "../../text/namesakes";
import { t } from "../../text/translate";
import { AskFirst } from "../../ui/AskFirst";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Loaded";
import { Name } from "../../ui/Name";
import { Removed } from "../../ui/Removed";
import { useField } from "../../ui/useField";
import { GroupScreen } from "./GroupScreen";

const POWER = { member: 0, moderator: 1, owner: 2 };

interface Props {
  group: GroupView;
  onChange: () => void;
}

export function Members({ group, onChange }: Props) {
  const self = useField(connection, "player")?.id;
  const [chosen, setChosen] = useState<string | null>(null);
  const task = useTask();
  const tags = tagNamesakes(group.members);
  const isBelow = ({ role }: MemberView): boolean => POWER[role] < POWER[group.role];
  const managed = group.members.filter(isBelow).find(({ id }) => id === chosen);
  return (
    <GroupScreen group={group} title={t("members")}>
      <section className="card">
        <h2>{t("member-count", { members: group.members.length })}</h2>
        <ul className="people" aria-label={t("members")}>
          {group.members.map((member) => {
            const { id, name, role, own_name: ownName } = member;
            return (
              <li key={id}>
                <div>
                  <Name name={name} tag={tags.get(id)} you={id === self} />
                  {ownName && <small>{t("own-name-is", { name: ownName })}</small>}
                </div>
                {role !== "member" && <span className="tag">{t("role-name", { role })}</span>}
                {isBelow(member) && (
                  <button
                    className="button quiet round"
                    aria-label={t("manage-player", { name: tagged(member, tags) })}
                    onClick={() => setChosen(id)}
                  >
                    <Icon name="more" />
                  </button>
                )}
              </li>
            );
          })}
        </ul>
        <Removed
          players={group.removed}
          onReadmit={(player) => task.run(() => groupApi.readmit(group.id, player).then(onChange))}
        />
        {group.removed.length > 0 && <p className="muted small">{t("readmit-about")}</p>}
        <Problem failure={task.failure} />
      </section>
      {managed && (
        <MemberMenu
          group={group}
          member={managed}
          name={tagged(managed, tags)}
          onChange={onChange}
          onClose={() => setChosen(null)}
        />
      )}
    </GroupScreen>
  );
}

function MemberMenu(props: Props & { member: MemberView; name: string; onClose: () => void }) {
  const { group, member, name, onChange, onClose } = props;
  const task = useTask();
  const run = (change: () => Promise<unknown>): void =>
    task.run(() => change().then(onChange).then(onClose));
  const other = member.role === "member" ? "moderator" : "member";
  return (
    <Dialog title={name} onClose={onClose}>
      {group.role === "owner" && (
        <>
          <button
            className="button"
            onClick={() => run(() => groupApi.setRole(group.id, member.id, other))}
          >
            {t("give-role", { role: other })}
          </button>
          <small>{t("moderator-about")}</small>
          <AskFirst
            label={t("give-role", { role: "owner" })}
            title={t("make-owner-title", { name })}
            yes={t("hand-over-yes")}
            onYes={() => run(() => groupApi.setRole(group.id, member.id, "owner"))}
          >
            {t("make-owner-warning")}
          </AskFirst>
        </>
      )}
      <AskFirst
        danger
        label={t("remove-member")}
        title={t("remove-title", { name })}
        yes={t("remove-yes")}
        onYes={() => run(() => groupApi.remove(group.id, member.id))}
      >
        {t("remove-member-warning")}
      </AskFirst>
      <Problem failure={task.failure} />
      <button className="button quiet" onClick={onClose}>
        {t("cancel")}
      </button>
    </Dialog>
  );
}
