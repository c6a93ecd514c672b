// The player's data: moving it to another device, taking a copy, and deleting it.

import { useState } from "react";
import { api, connection } from "../../app/client";
import { switchPlayer } from "../../app/identity";
import { go } from "../../app/navigation";
import { useTask } from "../../app/resource";
import { linkTo } from "../../app/route";
import { presentPlayer, presentToken } from "../../device/players";
import type { Transfer } from "../../protocol/api";
import { t } from "../../text/translate";
import { Confirm } from "../../ui/Confirm";
import { CopyField } from "../../ui/CopyField";
import { Problem } from "../../ui/Loaded";
import { QrCode } from "../../ui/QrCode";
import { Screen } from "../../ui/Screen";
import { useField } from "../../ui/useField";
import { CodeForm } from "./CodeForm";
import { ExportAndDelete } from "./ExportAndDelete";
import { OtherPlayers } from "./OtherPlayers";
import "./profile.css";

export default function Account({ offer }: { offer?: string }) {
  const player = useField(connection, "player");
  const known = player !== null && !offer;
  return (
    <Screen title={t("your-data")} back={t("profile")} to={{ name: "profile" }}>
      {known && <Offer key={player.id} />}
      <Claim offer={offer} />
      <OtherPlayers />
      {known && <ExportAndDelete />}
    </Screen>
  );
}

function Offer() {
  const [transfer, setTransfer] = useState<Transfer | null>(null);
  const task = useTask();
  const ask = (): void => task.run(async () => setTransfer(await api.offerTransfer()));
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

function Claim({ offer }: { offer?: string }) {
  const [pending, setPending] = useState<string | null>(null);
  const task = useTask();
  const claim = (code: string): void =>
    task.run(async () => {
      const { token, player } = await api.claimTransfer(code);
      switchPlayer({ token, name: player.name, blank: false, missing: false });
      go({ name: "profile" }, { replace: true });
    });
  return (
    <section className="card">
      <h2>{t("sign-in-title")}</h2>
      <CodeForm
        label={t("sign-in-code")}
        action={t("sign-in")}
        offer={offer}
        task={task}
        // By the token, since the socket may not yet have said whose it is.
        onSubmit={(code) => (presentToken() ? setPending(code) : claim(code))}
      />
      {pending !== null && (
        <Confirm
          title={t("replace-title")}
          yes={t("replace")}
          onNo={() => setPending(null)}
          onYes={() => claim(pending)}
        >
          {t("replace-warning", { name: presentPlayer()?.name ?? t("player-present") })}
        </Confirm>
      )}
    </section>
  );
}
