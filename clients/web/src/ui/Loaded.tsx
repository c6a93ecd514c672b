// What stands in for something from the server while it is on its way, or if it can't be had.

import type { ApiError } from "decant-client";
import type { ReactNode } from "react";
import type { Resource } from "../app/resource";
import { describeError } from "../text/refusals";
import { t } from "../text/translate";
import { Waiting } from "./Waiting";

export function Loaded<T>({ of, children }: { of: Resource<T>; children: (data: T) => ReactNode }) {
  if (of.data !== null) return children(of.data);
  if (!of.failure) {
    return (
      <div className="placeholder" role="status" aria-label={t("loading")}>
        <Waiting />
      </div>
    );
  }
  const lasting = of.failure.code?.endsWith("_not_found");
  return (
    <div className="placeholder">
      <p role="alert">{describeError(of.failure)}</p>
      {of.failure.code === "sign_in_required" ? (
        <a className="button" href="#/sign-in">
          {t("sign-in")}
        </a>
      ) : lasting ? (
        <a className="button" href="#/">
          {t("back-to-home")}
        </a>
      ) : (
        <button className="button" onClick={of.reload}>
          {t("try-again")}
        </button>
      )}
    </div>
  );
}

export function Problem({ failure }: { failure: ApiError | null }) {
  if (!failure) return null;
  return (
    <p className="problem" role="alert">
      {describeError(failure)}
    </p>
  );
}
