// Finding a player.

import type { PlayerView } from "decant-client/protocol/admin";
import { useState } from "react";
import { dotted, formatMoment } from "../text/format";
import { t } from "../text/translate";
import { Title } from "../ui/Screen";
import { Switch } from "../ui/Switch";
import { admin } from "./api";
import { List } from "./List";
import { PlayerLink } from "./PlayerLink";
import { Search } from "./Search";

export function Players() {
  const [search, setSearch] = useState<string>();
  const [banned, setBanned] = useState(false);
  return (
    <>
      <Title text={t("console-players")} />
      <section className="card">
        <div className="filters">
          <Search label={t("console-players-search")} onSearch={setSearch} />
          <Switch label={t("console-banned-only")} on={banned} onChange={setBanned} />
        </div>
        <List
          label={t("console-players")}
          empty={t("console-players-empty")}
          read={admin.players}
          filter={{ search, banned: banned || undefined }}
          everyMs={null}
          keyOf={({ id }) => id}
          columns={[
            [t("name"), ({ id, name }) => <PlayerLink id={id} name={name} />],
            [t("console-id"), ({ id }) => <code>{id}</code>],
            [t("console-sub"), ({ sub }) => sub && <code>{sub}</code>],
            [t("console-state"), describePlayer],
            [t("console-made"), ({ created_ms }) => formatMoment(created_ms)],
          ]}
        />
      </section>
    </>
  );
}

export function describePlayer({ sub, bot, ban, name_locked }: PlayerView): string {
  return dotted(
    t("console-player-kind", { kind: bot ? "bot" : sub === null ? "guest" : "account" }),
    ban && t("console-banned"),
    name_locked && t("console-name-locked"),
  );
}
