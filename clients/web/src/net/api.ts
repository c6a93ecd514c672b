// Requests to the HTTP API, as the present player.

import { recall } from "../device/storage";
import type { Api, ErrorCode } from "../protocol/api";

export type Method = "GET" | "POST" | "PATCH" | "DELETE";

/** Longer than the server lets its solver think. */
const PATIENCE_MS = 20_000;

/** A request that failed. Without a code, it was the network or a proxy that failed. */
export class Failure extends Error {
  readonly code: ErrorCode | null;
  /** With `still_ranked`, the challenge that is open. */
  readonly challenge: string | null;

  constructor({ code, message, challenge }: Partial<Api["error"]> = {}) {
    super(message ?? "The server can't be reached. Check your connection, and try again.");
    this.code = code ?? null;
    this.challenge = challenge ?? null;
  }
}

/** Gives the answer's body, or throws a `Failure`. */
export async function call<T = null>(method: Method, path: string, body?: object): Promise<T> {
  const token = recall("token");
  try {
    const response = await fetch(`api/v1/${path}`, {
      method,
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(body && { "content-type": "application/json" }),
      },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const answer: unknown = response.status === 204 ? null : await response.json();
    if (!response.ok) throw new Failure(answer ?? {});
    return answer as T;
  } catch (error) {
    throw asFailure(error);
  }
}

export function asFailure(error: unknown): Failure {
  return error instanceof Failure ? error : new Failure();
}
