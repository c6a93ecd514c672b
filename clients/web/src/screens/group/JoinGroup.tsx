// A group's invitation. Joining shows a player's progress to others, so a link alone never does it.

import { useEffect } from "react";
import { connection } from "../../app/client";
import { groupApi } from "../../app/event-client";
import { go } from "../../app/navigation";
import { useTask } from "../../app/resource";
import { groupRoute } from "../../app/route";
import { t } from "../../text/translate";
import { Problem } from "../../ui/Loaded";
import { Message } from "../../ui/Screen";
import { useField } from "../../ui/useField";
import { Rename } from "../profile/Rename";

export function JoinGroup({ code }: { code: string }) {
  const player = useField(connection, "player");
  const task = useTask();
  useEffect(() => connection.connect(), []);
  const join = (): void =>
    task.run(async () => go(groupRoute((await groupApi.join(code)).id), { replace: true }));
  return (
    <Message title={t("join-group")}>
      <p className="code" data-long>
        {code}
      </p>
      <p>{t("join-group-about")}</p>
      {player && (
        <div className="muted small">
          {t("you-are", { name: player.name })}
          {" · "}
          <Rename className="link" />
        </div>
      )}
      <Problem failure={task.failure} />
      <button
        className="button primary large"
        disabled={!player}
        aria-disabled={task.busy}
        onClick={join}
      >
        {t("join")}
      </button>
      <a className="button quiet" href="#/">
        {t("home")}
      </a>
    </Message>
  );
}
