// The door of a private server. Whatever the player was on their way to follows by itself.

import { type SyntheticEvent, useState } from "react";
import { connection } from "../../app/client";
import { describeError } from "../../text/refusals";
import { t } from "../../text/translate";
import { LegalLinks } from "../../ui/Brand";
import { Message } from "../../ui/Screen";
import { useField } from "../../ui/useField";

export default function Password() {
  const [password, setPassword] = useState("");
  const refusal = useField(connection, "refusal");
  const checking = useField(connection, "checking");

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    if (!checking) connection.retry(password);
  }

  return (
    <Message title={t("password-title")}>
      <p>{t("password-about")}</p>
      <form className="card" onSubmit={submit}>
        <input
          type="password"
          aria-label={t("password")}
          placeholder={t("password")}
          autoComplete="current-password"
          required
          value={password}
          onChange={(event) => setPassword(event.target.value)}
        />
        {refusal && refusal.code !== "password_required" && !checking && (
          <p className="problem" role="alert">
            {describeError(refusal)}
          </p>
        )}
        <button className="button primary" aria-disabled={checking}>
          {checking ? t("password-checking") : t("password-enter")}
        </button>
      </form>
      <LegalLinks />
    </Message>
  );
}
