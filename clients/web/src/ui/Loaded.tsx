// What stands in for something from the server while it is on its way, or if it can't be had.

import type { ReactNode } from "react";
import type { Resource } from "../app/resource";
import type { Failure } from "../net/api";
import { sentence } from "../words/format";
import { Waiting } from "./Waiting";

export function Loaded<T>({ of, children }: { of: Resource<T>; children: (data: T) => ReactNode }) {
  if (of.data !== null) return children(of.data);
  if (!of.failure) {
    return (
      <div className="placeholder" role="status" aria-label="Loading">
        <Waiting />
      </div>
    );
  }
  const lasting = of.failure.code?.endsWith("_not_found");
  return (
    <div className="placeholder">
      <p role="alert">{sentence(of.failure.message)}</p>
      {lasting ? (
        <a className="button" href="#/">
          Back to Home
        </a>
      ) : (
        <button className="button" onClick={of.reload}>
          Try again
        </button>
      )}
    </div>
  );
}

export function Problem({ failure }: { failure: Failure | null }) {
  if (!failure) return null;
  return (
    <p className="problem" role="alert">
      {sentence(failure.message)}
    </p>
  );
}
