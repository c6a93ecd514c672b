// Every way to sign in. It also finishes what a link or the provider began, and stands in for all
// other screens on a server that takes no guests.

import type { ApiError } from "decant-client";
import { useEffectEvent, useLayoutEffect, useState } from "react";
import { useSignInOptions } from "../../app/account-client";
import { type Arrival, arrivals } from "../../app/arrival";
import { connection } from "../../app/client";
import { navigation } from "../../app/navigation";
import { presentPlayer, presentToken } from "../../device/players";
import { describeError } from "../../text/refusals";
import { t } from "../../text/translate";
import { Loaded } from "../../ui/Loaded";
import { Message } from "../../ui/Screen";
import { Waiting } from "../../ui/Waiting";
import { CodeForm } from "../profile/CodeForm";
import { OtherPlayers } from "../profile/OtherPlayers";
import { tripOf } from "./provider";
import { ProviderButton } from "./ProviderButton";
import { useSignIn } from "./useSignIn";

export default function SignIn() {
  const [arrival] = useState(arrivals.state.waiting);
  const [sentOn] = useState(() => arrival && destinationOf(arrival));
  const options = useSignInOptions();
  const [byLink, byCode] = [useSignIn(), useSignIn()];
  const barring = navigation.state.route.name !== "sign-in";
  const then = sentOn ?? (barring ? location.hash || "#/" : "#/");
  const automatic = arrival?.kind === "code" ? null : arrival;

  const begin = (): void => {
    if (automatic) byLink.begin(automatic, then);
  };
  const beginOnce = useEffectEvent(begin);
  useLayoutEffect(() => {
    arrivals.set({ waiting: null });
    beginOnce();
    // The page doesn't connect while it may be about to become someone else.
    return () => {
      const staying = navigation.state.route.name === "sign-in";
      if (!staying && presentToken() && connection.state.status === "idle") connection.connect();
    };
  }, []);

  const { busy, failure } = byLink.task;
  if (busy) {
    return (
      <Message key="busy" title={t("signing-in")}>
        {byLink.dialog ?? <Waiting />}
      </Message>
    );
  }
  const unadmitted = failure?.code === "not_admitted";
  const passing = failure?.code === null || failure?.code === "try_again";
  const required = options.data?.required ?? false;
  return (
    <Message title={unadmitted ? t("not-admitted-title") : t("sign-in")}>
      {failure && automatic && (
        <div className="card" role="alert">
          {describeFailure(failure, automatic)}
        </div>
      )}
      {/* The provider's code is good only once, so that way starts again from its button. */}
      {automatic && automatic.kind !== "provider" && (!failure || passing) && (
        <button className="button primary" onClick={begin}>
          {failure ? t("try-again") : t("use-link")}
        </button>
      )}
      {required && !failure && <p>{describeRequirement()}</p>}
      <Loaded of={options}>
        {({ provider }) =>
          arrival?.kind === "code" ? null : provider ? (
            <div className="card">
              <ProviderButton provider={provider} back={then} afresh={unadmitted} />
            </div>
          ) : (
            required && <p>{t("required-link")}</p>
          )
        }
      </Loaded>
      <section className="card">
        <h2>{t("sign-in-title")}</h2>
        <CodeForm
          label={t("sign-in-code")}
          action={t("sign-in")}
          offer={arrival?.kind === "code" ? arrival.secret : undefined}
          task={byCode.task}
          onSubmit={(secret) => byCode.begin({ kind: "code", secret, then }, then)}
        />
        <small>{t("sign-in-code-about")}</small>
        {byCode.dialog}
      </section>
      {barring && <OtherPlayers />}
      {!barring && <a href={arrival?.kind === "provider" ? then : "#/"}>{t("not-now")}</a>}
    </Message>
  );
}

function destinationOf(arrival: Arrival): string | undefined {
  return arrival.kind === "provider" ? tripOf(arrival.answer)?.back : arrival.then;
}

function describeRequirement(): string {
  const present = presentPlayer();
  if (!present) return t("required-about");
  const name = present.name ?? t("player-earlier");
  return present.signedIn ? t("required-again", { name }) : t("required-guest", { name });
}

function describeFailure(failure: ApiError, { kind }: Arrival): string {
  if (failure.code === "try_again" && kind === "provider") return t("provider-down");
  if (failure.code === "code_not_found") return t("seat-link-dead");
  const why = describeError(failure);
  return failure.code === "invalid_assertion" && kind === "assertion"
    ? t("link-dead", { why })
    : why;
}
