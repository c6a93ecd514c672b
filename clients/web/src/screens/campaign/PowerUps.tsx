// A level's power-ups, under its board.

import type { PowerUp } from "decant-client/protocol/client";
import { useEffect, useState } from "react";
import { api, playSession, roomSession } from "../../app/client";
import { notify } from "../../app/notices";
import { useResource } from "../../app/resource";
import { namePowerUp, POWER_UPS } from "../../text/names";
import { t } from "../../text/translate";
import { Confirm } from "../../ui/Confirm";
import { Icon } from "../../ui/Icon";
import { useField } from "../../ui/useField";
import { useHelp } from "../challenge/useHelp";
import "./campaign.css";
import { powerUpsOf, titleOf } from "./levels";

const ICONS = { hint: "bulb", extra_tube: "plus", shuffle: "shuffle" } as const;

export default function PowerUps() {
  const { data, reload } = useResource(api.campaign, []);
  const hint = useField(playSession, "hint");
  const room = useField(roomSession, "room");
  const snapshot = room?.receivedAt;
  const help = useHelp();
  const [asking, setAsking] = useState<PowerUp | null>(null);
  // A power-up is answered with a hint or a snapshot, once it has been paid for.
  useEffect(reload, [reload, hint, snapshot]);

  function choose(kind: PowerUp): void {
    if (data?.power_ups[kind] === 0)
      notify(t("power-up-lacking", { how: namePowerUp(kind).about }));
    else if (kind === "hint") help(kind);
    else setAsking(kind);
  }

  const title = data && titleOf(data, room?.level ?? 0);
  // Only tubes have power-ups beside the hint.
  const kinds = (data ? powerUpsOf(data) : POWER_UPS).filter(
    (kind) => kind === "hint" || room?.settings.game !== "blocks",
  );
  return (
    <>
      {title && <bdi className="level-title">{title}</bdi>}
      {kinds.map((kind) => (
        <button key={kind} className="button" onClick={() => choose(kind)}>
          <Icon name={ICONS[kind]} />
          <span>
            {namePowerUp(kind).name}{" "}
            {data && <small>{t("power-up-count", { count: data.power_ups[kind] })}</small>}
          </span>
        </button>
      ))}
      {asking && (
        <Confirm
          title={t("power-up-title", { kind: asking })}
          yes={t("power-up-use")}
          onNo={() => setAsking(null)}
          onYes={() => help(asking)}
        >
          {t("power-up-effect", { kind: asking })}
        </Confirm>
      )}
    </>
  );
}
