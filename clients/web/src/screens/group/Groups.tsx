// Chooses among the screens of groups.

import { groupApi } from "../../app/event-client";
import { useRefresh, useRefreshOnNews, useResource } from "../../app/resource";
import type { SectionRoute } from "../../app/route";
import { t } from "../../text/translate";
import { Message } from "../../ui/Screen";
import { Waiting } from "../../ui/Waiting";
import "../event/event.css";
import { isFinal, Unavailable } from "../event/Unavailable";
import { Boards } from "./Boards";
import { Cards } from "./Cards";
import "./group.css";
import { GroupPage } from "./GroupPage";
import { GroupSettings } from "./GroupSettings";
import { REFRESH_MS } from "./GroupScreen";
import { JoinGroup } from "./JoinGroup";
import { Members } from "./Members";
import { OwnGroups } from "./OwnGroups";
import { Progress } from "./Progress";

export default function Groups({ route: { name, id, part } }: { route: SectionRoute }) {
  if (!id) return <OwnGroups />;
  return name === "group" ? <JoinGroup code={id} /> : <Group id={id} part={part} />;
}

function Group({ id, part }: { id: string; part?: string }) {
  const { data: group, failure, reload } = useResource(groupApi.read, [id]);
  useRefresh(reload, REFRESH_MS);
  useRefreshOnNews(reload);
  if (failure && (!group || isFinal(failure))) {
    return <Unavailable failure={failure} onRetry={reload} />;
  }
  if (!group) {
    return (
      <Message title={t("loading")}>
        <Waiting />
      </Message>
    );
  }
  if (part === "members") return <Members group={group} onChange={reload} />;
  if (part === "cards" && group.role === "owner") return <Cards group={group} onChange={reload} />;
  if (part === "boards") return <Boards group={group} />;
  if (part === "settings") return <GroupSettings group={group} onChange={reload} />;
  if (part === "progress" && group.role !== "member") return <Progress group={group} />;
  return <GroupPage group={group} />;
}
