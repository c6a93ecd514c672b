// The way into the console: the admin token, or signing in as someone with an operator's claim.

import { type ApiError, asApiError } from "decant-client";
import { type SyntheticEvent, useEffect, useState } from "react";
import { accountApiOf } from "../app/account-client";
import { api } from "../app/client";
import { useTask } from "../app/resource";
import { heldTokens } from "../device/players";
import { ProviderButton } from "../screens/sign-in/ProviderButton";
import { t } from "../text/translate";
import { Problem } from "../ui/Loaded";
import { Message } from "../ui/Screen";
import { useField } from "../ui/useField";
import { Waiting } from "../ui/Waiting";
import { access, unlock } from "./access";
import { checkToken } from "./api";

export function Gate() {
  const refusal = useField(access, "refusal");
  const [claim, setClaim] = useState<Claim | null>(null);
  const [token, setToken] = useState("");
  const task = useTask();
  useEffect(() => {
    void tryPlayers().then(setClaim);
  }, []);

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    task.run(() => checkToken(token.trim()).then(() => unlock(token.trim(), { byClaim: false })));
  }

  if (!claim) {
    return (
      <Message title={t("loading")}>
        <Waiting />
      </Message>
    );
  }
  return (
    <Message title={t("console-title")}>
      <form className="card" onSubmit={submit}>
        <input
          type="password"
          aria-label={t("console-token")}
          placeholder={t("console-token")}
          autoComplete="off"
          required
          value={token}
          onChange={(event) => setToken(event.target.value)}
        />
        <small>{t("console-token-about")}</small>
        <Problem failure={task.failure ?? refusal} />
        <button className="button primary" aria-disabled={task.busy}>
          {t("console-open")}
        </button>
      </form>
      {claim.provider && (
        <section className="card">
          {claim.failure?.code === "unknown_token" && <p>{t("console-no-claim")}</p>}
          <ProviderButton
            provider={claim.provider}
            back={location.hash}
            afresh={claim.failure?.code === "unknown_token"}
          />
        </section>
      )}
      <a href="#/">{t("console-to-game")}</a>
    </Message>
  );
}

interface Claim {
  /** Null unless signing in there can make someone an operator. */
  provider: string | null;
  /** Why the browser's players weren't let in, if any was tried. */
  failure: ApiError | null;
}

async function tryPlayers(): Promise<Claim> {
  // The admin token needs none of this, so its form is shown even if this fails.
  const options = await api.signInOptions().catch(() => null);
  if (!options?.operators) return { provider: null, failure: null };
  let failure = null;
  for (const token of heldTokens()) {
    // A guest has no claims, so their token is not worth trying.
    const mayHaveClaims = await accountApiOf(token)
      .account()
      .then(
        ({ sub }) => sub !== null,
        (error: unknown) => asApiError(error).code === "password_required",
      );
    if (!mayHaveClaims) continue;
    try {
      await checkToken(token);
      unlock(token, { byClaim: true });
      break;
    } catch (error) {
      failure ??= asApiError(error);
    }
  }
  return { provider: options.provider, failure };
}
