// Whether the player has signed in, and the button to do so if there is a provider.

import type { AccountView } from "decant-client/protocol/api";
import { useSignInOptions } from "../../app/account-client";
import { t } from "../../text/translate";
import { ProviderButton } from "../sign-in/ProviderButton";

export function SignedIn({ account: { sub, has_card } }: { account: AccountView }) {
  const provider = useSignInOptions().data?.provider;
  if (sub !== null) {
    return (
      <p className="good small">
        {provider ? t("account-of-provider", { provider }) : t("account-of-operator")}
      </p>
    );
  }
  return (
    <>
      <p className="muted small">
        {has_card ? t("account-card") : t("account-guest")} {provider && t("account-keeps")}
      </p>
      {provider && <ProviderButton provider={provider} back={location.hash} />}
    </>
  );
}
