// Why an event or a group can't be shown, and what to do instead.

import type { ApiError } from "decant-client";
import { describeError } from "../../text/refusals";
import { t } from "../../text/translate";
import { Message } from "../../ui/Screen";

/** Whether asking again would get the same answer. */
export function isFinal(failure: ApiError | null): boolean {
  return /_not_found$|^not_member$/.test(failure?.code ?? "");
}

export function Unavailable({ failure, onRetry }: { failure: ApiError; onRetry: () => void }) {
  return (
    <Message title={t("refused-title")}>
      <p role="alert">{describeError(failure)}</p>
      <div className="actions">
        {failure.code === "not_member" && (
          <a className="button primary" href="#/groups">
            {t("join-group")}
          </a>
        )}
        {!isFinal(failure) && (
          <button className="button primary" onClick={onRetry}>
            {t("try-again")}
          </button>
        )}
        <a className="button" href="#/">
          {t("home")}
        </a>
      </div>
    </Message>
  );
}
