// How far behind each webhook is, and what became of each message.

import type { Delivery } from "decant-client/protocol/admin";
import { useState } from "react";
import { formatCount, formatMoment } from "../text/format";
import { t } from "../text/translate";
import { Title } from "../ui/Screen";
import { Switch } from "../ui/Switch";
import { Action } from "./Action";
import { admin } from "./api";
import { List } from "./List";

/** Soon enough to see what came of sending again. */
const DELIVERIES_EVERY_MS = 2000;

export function Webhooks() {
  const [failed, setFailed] = useState(false);
  const title = t("console-section", { section: "webhooks" });
  return (
    <>
      <Title text={title} />
      <section className="card">
        <List
          label={title}
          empty={t("console-webhooks-empty")}
          read={admin.webhooks}
          keyOf={({ name }) => name}
          columns={[
            [t("name"), ({ name }) => name],
            [t("console-address"), ({ origin }) => origin],
            [t("console-waiting"), ({ waiting }) => formatCount(waiting)],
            [t("console-behind"), ({ behind }) => formatCount(behind)],
            [t("console-missed"), ({ missed }) => formatCount(missed)],
          ]}
          actions={({ name }, reload) => (
            <Action
              label={t("console-resend-all")}
              act={() => resend({ webhook: name })}
              onDone={reload}
            />
          )}
        />
      </section>
      <section className="card">
        <div className="summary">
          <h2>{t("console-deliveries")}</h2>
          <Switch label={t("console-failed-only")} on={failed} onChange={setFailed} />
        </div>
        <List
          label={t("console-deliveries")}
          empty={t("console-none")}
          read={admin.deliveries}
          filter={{ failed: failed || undefined }}
          everyMs={DELIVERIES_EVERY_MS}
          keyOf={({ id }) => id}
          columns={[
            [t("share-message"), ({ type, subject }) => <code>{`${type} ${subject}`}</code>],
            [t("console-webhook"), ({ webhook }) => webhook],
            [t("console-state"), (delivery) => <Outcome {...delivery} />],
            [t("console-tries"), ({ tries }) => tries],
            [t("console-last-try"), ({ tried_ms }) => formatMoment(tried_ms)],
          ]}
          actions={({ id, state }, reload) => (
            <Action
              label={t("console-resend")}
              ask={
                state === "delivered"
                  ? { title: t("console-resend-title"), warning: t("console-resend-warning") }
                  : undefined
              }
              act={() => resend({ id })}
              onDone={reload}
            />
          )}
        />
      </section>
    </>
  );
}

function Outcome({ state, error }: Delivery) {
  return (
    <>
      <span className={state === "delivered" ? "good" : "bad"}>
        {t("console-delivery-state", { state })}
      </span>
      {error && <small>{error}</small>}
    </>
  );
}

async function resend(which: Parameters<typeof admin.resend>[0]): Promise<string> {
  const { queued, more } = await admin.resend(which);
  return more ? t("console-resend-partly", { queued }) : t("console-resend-done", { queued });
}
