// The player's account: the ways back to it, its devices, taking a copy, and deleting it.

import type { Transfer } from "decant-client/protocol/api";
import { useState } from "react";
import { accountApi } from "../../app/account-client";
import { connection } from "../../app/client";
import { useRefresh, useResource, useTask } from "../../app/resource";
import { linkTo } from "../../app/route";
import { t } from "../../text/translate";
import { CopyField } from "../../ui/CopyField";
import { Loaded, Problem } from "../../ui/Loaded";
import { QrCode } from "../../ui/QrCode";
import { Screen } from "../../ui/Screen";
import { useField } from "../../ui/useField";
import { useSignIn } from "../sign-in/useSignIn";
import { CodeForm } from "./CodeForm";
import { Devices } from "./Devices";
import { ExportAndDelete } from "./ExportAndDelete";
import { OtherPlayers } from "./OtherPlayers";
import "./profile.css";
import { RecoveryCode } from "./RecoveryCode";
import { SignedIn } from "./SignedIn";

export default function Account() {
  const player = useField(connection, "player");
  return (
    <Screen title={t("your-data")} back={t("profile")} to={{ name: "profile" }}>
      {player && <WaysBack key={player.id} />}
      <Claim />
      <OtherPlayers />
      {player && <ExportAndDelete />}
    </Screen>
  );
}

function WaysBack() {
  const account = useResource(accountApi.account, []);
  useRefresh(account.reload, null);
  return (
    <Loaded of={account}>
      {(view) => (
        <>
          <section className="card">
            <h2>{t("account-title")}</h2>
            <SignedIn account={view} />
          </section>
          <RecoveryCode kept={view.has_recovery_code} onMade={account.reload} />
          <Devices account={view} />
          <Offer />
        </>
      )}
    </Loaded>
  );
}

function Offer() {
  const [transfer, setTransfer] = useState<Transfer | null>(null);
  const task = useTask();
  const ask = (): void => task.run(async () => setTransfer(await accountApi.offerTransfer()));
  const link = linkTo({ name: "account", offer: transfer?.code });
  return (
    <section className="card">
      <h2>{t("transfer-title")}</h2>
      {transfer ? (
        <>
          <div className="code-and-qr">
            <p className="code long" role="status">
              {transfer.code}
            </p>
            <QrCode text={link} />
          </div>
          <p className="muted small">
            {t("transfer-advice", { minutes: Math.round(transfer.expires_in_ms / 60_000) })}
          </p>
          <CopyField key={link} label={t("transfer-link")} text={link} />
        </>
      ) : (
        <p className="muted small">{t("transfer-about")}</p>
      )}
      <button className="button" aria-disabled={task.busy} onClick={ask}>
        {transfer ? t("transfer-again") : t("transfer-get")}
      </button>
      <Problem failure={task.failure} />
    </section>
  );
}

function Claim() {
  const { task, begin, dialog } = useSignIn();
  const then = "#/profile";
  return (
    <section className="card">
      <h2>{t("sign-in-title")}</h2>
      <CodeForm
        label={t("sign-in-code")}
        action={t("sign-in")}
        task={task}
        onSubmit={(secret) => begin({ kind: "code", secret, then }, then)}
      />
      <small>{t("sign-in-code-about")}</small>
      {dialog}
    </section>
  );
}
