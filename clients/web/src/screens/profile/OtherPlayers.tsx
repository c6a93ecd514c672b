// The other players whose tokens this browser holds.

import type { Profile } from "decant-client/protocol/api";
import { useState } from "react";
import "../../app/account-client";
import { forgetPlayer, identity, profileOf, switchPlayer } from "../../app/identity";
import { go } from "../../app/navigation";
import { useResource } from "../../app/resource";
import type { KeptPlayer } from "../../device/players";
import { t } from "../../text/translate";
import { Confirm } from "../../ui/Confirm";
import { Icon } from "../../ui/Icon";
import { Name } from "../../ui/Name";
import { useField } from "../../ui/useField";
import "./profile.css";

export function OtherPlayers() {
  const others = useField(identity, "others");
  if (others.length === 0) return null;
  return (
    <section className="card">
      <h2>{t("others-title")}</h2>
      <ul className="friends">
        {others.map((other) => (
          <OtherPlayer key={other.token} other={other} />
        ))}
      </ul>
    </section>
  );
}

async function lookUp(token: string): Promise<{ profile: Profile | null }> {
  return { profile: await profileOf(token) };
}

function OtherPlayer({ other }: { other: KeptPlayer }) {
  const { data } = useResource(lookUp, [other.token], { anonymous: true });
  const [asking, setAsking] = useState(false);
  const name = data?.profile?.player.name ?? other.name ?? t("player-unnamed");

  function change(): void {
    switchPlayer(other);
    go({ name: "profile" }, { replace: true });
  }

  return (
    <li>
      <div>
        <Name name={name} />
        {data && (
          <small>
            {data.profile
              ? t("others-games", { games: data.profile.statistics.games })
              : t("others-unknown")}
          </small>
        )}
      </div>
      {data?.profile && (
        <button className="button" aria-label={t("switch-to", { name })} onClick={change}>
          {t("switch")}
        </button>
      )}
      <button
        className="button quiet round"
        aria-label={t("forget-player", { name })}
        onClick={() => setAsking(true)}
      >
        <Icon name="close" />
      </button>
      {asking && (
        <Confirm
          title={t("forget-title")}
          yes={t("forget")}
          onNo={() => setAsking(false)}
          onYes={() => forgetPlayer(other.token)}
        >
          {t("forget-warning", { name })}
        </Confirm>
      )}
    </li>
  );
}
