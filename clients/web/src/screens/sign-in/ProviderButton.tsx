// The button that leads to the operator's provider.

import { useTask } from "../../app/resource";
import { describeError } from "../../text/refusals";
import { t } from "../../text/translate";
import { leaveForProvider } from "./provider";
import "./sign-in.css";

interface Props {
  provider: string;
  /** The address to come back to. */
  back: string;
  /** The account that the provider remembers won't do. */
  afresh?: boolean;
}

export function ProviderButton({ provider, back, afresh = false }: Props) {
  const { busy, failure, run } = useTask();
  return (
    <>
      <button
        className="button primary wordy"
        aria-disabled={busy}
        onClick={() => run(() => leaveForProvider(back, afresh))}
      >
        {busy ? t("provider-calling") : t("provider-sign-in", { provider })}
      </button>
      {failure && (
        <p className="problem" role="alert">
          {failure.code === "try_again" ? t("provider-down") : describeError(failure)}
        </p>
      )}
    </>
  );
}
