// What a banned player sees. Their data is still theirs to take or delete.

import { connection } from "../../app/client";
import { t } from "../../text/translate";
import { Message } from "../../ui/Screen";
import { useField } from "../../ui/useField";
import { ExportAndDelete } from "../profile/ExportAndDelete";

export default function Banned() {
  const reason = useField(connection, "reason");
  return (
    <Message title={t("banned-title")}>
      {reason && <p role="alert">{t("refusal-banned")}</p>}
      <p>{t("banned-advice")}</p>
      <button className="button primary" onClick={() => connection.retry()}>
        {t("banned-check")}
      </button>
      <ExportAndDelete />
    </Message>
  );
}
