// What operators have done.

import type { LoggedAction } from "decant-client/protocol/admin";
import { useState } from "react";
import { formatMoment } from "../text/format";
import { t } from "../text/translate";
import { Title } from "../ui/Screen";
import { admin } from "./api";
import { List } from "./List";
import { PlayerLink } from "./PlayerLink";
import { Search } from "./Search";

export function Log() {
  const [search, setSearch] = useState<string>();
  const title = t("console-section", { section: "log" });
  return (
    <>
      <Title text={title} />
      <section className="card">
        <Search label={t("console-log-search")} onSearch={setSearch} />
        <List
          label={title}
          empty={t("console-none")}
          read={admin.log}
          filter={{ search }}
          everyMs={null}
          keyOf={({ id }) => id}
          columns={[
            [t("console-action"), ({ action }) => <code>{action}</code>],
            [t("console-when"), ({ at_ms }) => formatMoment(at_ms)],
            [t("console-who"), (action) => <Operator {...action} />],
            [t("console-details"), (action) => <Details {...action} />],
          ]}
        />
      </section>
    </>
  );
}

function Operator({ player, from }: LoggedAction) {
  return (
    <>
      {player ? <PlayerLink id={player} name={player} /> : t("console-token")}
      <small>{from}</small>
    </>
  );
}

function Details({ subject, error }: LoggedAction) {
  return (
    <div className="subject">
      {error && <p className="bad">{t("console-action-failed", { error })}</p>}
      <code>{subject}</code>
    </div>
  );
}
