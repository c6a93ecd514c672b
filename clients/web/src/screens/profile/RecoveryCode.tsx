// The code that leads back to the player from any device. The server can't show it a second time.

import { useState } from "react";
import { accountApi } from "../../app/account-client";
import { useTask } from "../../app/resource";
import { t } from "../../text/translate";
import { AskFirst } from "../../ui/AskFirst";
import { CopyField } from "../../ui/CopyField";
import { Problem } from "../../ui/Loaded";

export function RecoveryCode({ kept, onMade }: { kept: boolean; onMade: () => void }) {
  const [code, setCode] = useState<string | null>(null);
  const task = useTask();
  const make = (): void =>
    task.run(async () => {
      setCode((await accountApi.makeRecoveryCode()).code);
      onMade();
    });
  return (
    <section className="card">
      <h2>{t("recovery-title")}</h2>
      {code ? (
        <>
          <p className="code long" role="status">
            {code}
          </p>
          <p className="small">{t("recovery-advice")}</p>
          <CopyField key={code} label={t("recovery-title")} text={code} />
        </>
      ) : (
        <p className="muted small">{kept ? t("recovery-kept") : t("recovery-none")}</p>
      )}
      {kept || code ? (
        <AskFirst
          label={t("recovery-replace")}
          title={t("recovery-replace-title")}
          yes={t("replace")}
          onYes={make}
        >
          {t("recovery-replace-warning")}
        </AskFirst>
      ) : (
        <button className="button" aria-disabled={task.busy} onClick={make}>
          {t("recovery-make")}
        </button>
      )}
      <Problem failure={task.failure} />
    </section>
  );
}
