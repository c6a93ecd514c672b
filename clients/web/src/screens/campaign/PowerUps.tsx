// A level's power-ups, under its board.

import { useEffect } from "react";
import { session } from "../../app/navigation";
import { useResource } from "../../app/resource";
import type { Campaign } from "../../protocol/api";
import type { PowerUp } from "../../protocol/client";
import { useField } from "../../store";
import { Icon } from "../../ui/Icon";
import { POWER_UPS } from "../../words/names";
import { useHelp } from "../challenge/useHelp";

const ICONS = { hint: "bulb", extra_tube: "plus", shuffle: "shuffle" } as const;

export default function PowerUps() {
  const { data, reload } = useResource<Campaign>("me/campaign");
  const hint = useField(session, "hint");
  const snapshot = useField(session, "room")?.receivedAt;
  const help = useHelp();
  // A power-up is answered with a hint or a snapshot, once it has been paid for.
  useEffect(reload, [reload, hint, snapshot]);

  return (Object.keys(POWER_UPS) as PowerUp[]).map((kind) => {
    const [{ name, about }, count] = [POWER_UPS[kind], data?.power_ups[kind]];
    const use = (): void =>
      count === 0 ? session.notify(`You have none yet. You earn ${about}.`) : help(kind);
    return (
      <button key={kind} className="button" onClick={use}>
        <Icon name={ICONS[kind]} />
        <span>
          {name} {count !== undefined && <small>{count === 0 ? "None" : `${count} left`}</small>}
        </span>
      </button>
    );
  });
}
