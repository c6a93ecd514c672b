// Calling the HTTP API, typed from its OpenAPI document.

import createClient from "openapi-fetch";
import type { paths } from "../protocol/api.js";
import type { Cause, ErrorCode, ErrorMessage, GameKind } from "../protocol/server.js";

/** Longer than the server lets its solver think. */
const TIMEOUT_MS = 20_000;

/** A request that failed. Without a code, it was the network or a proxy that failed. */
export class ApiError extends Error {
  override readonly name = "ApiError";
  readonly code: ErrorCode | null;
  /** Which of its causes, where a code has several. */
  readonly because: Cause | null;
  /** With `still_ranked`, the challenge that is open. */
  readonly challenge: string | null;
  /** That challenge's game, or with `unsupported_game`, the one that is needed. */
  readonly game: GameKind | null;
  /** With `still_ranked` or `duplicate_puzzle`, the library puzzle. */
  readonly puzzle: string | null;

  constructor(
    { code, message, because, challenge, game, puzzle }: Partial<ErrorMessage> = {},
    options?: ErrorOptions,
  ) {
    super(message ?? "the server could not be reached", options);
    this.code = code ?? null;
    this.because = because ?? null;
    this.challenge = challenge ?? null;
    this.puzzle = puzzle ?? null;
    this.game = game ?? null;
  }
}

export function asApiError(error: unknown): ApiError {
  return error instanceof ApiError ? error : new ApiError();
}

/** Gives the answer's body, or throws an `ApiError`. */
export async function bodyOf<T>(call: Promise<{ data?: T; error?: unknown; response: Response }>) {
  const { data, error, response } = await call.catch((cause: unknown) =>
    Promise.reject(new ApiError({}, { cause })),
  );
  if (!response.ok) throw new ApiError(typeof error === "object" && error ? error : {});
  return data as T;
}

/** Every call is made with the token that `token` gives at the time. */
export function fetchAs(token: () => string | undefined) {
  return (request: Request): Promise<Response> => {
    const bearer = token();
    if (bearer) request.headers.set("authorization", `Bearer ${bearer}`);
    // A large event's record is slow to come.
    const patient = request.url.endsWith("/record");
    return fetch(request, patient ? {} : { signal: AbortSignal.timeout(TIMEOUT_MS) });
  };
}

export function createHttp(baseUrl: string, token: () => string | undefined) {
  return createClient<paths>({ baseUrl, fetch: fetchAs(token) });
}

export type Http = ReturnType<typeof createHttp>;

export const byId = (id: string) => ({ params: { path: { id } } });

export const whom = (id: string, player: string) => ({ params: { path: { id, player } } });

/** Every page of a list. */
export async function whole<T>(
  page: (after?: number) => Promise<{ items: T[]; next?: number | null }>,
): Promise<T[]> {
  const all: T[] = [];
  let after: number | undefined;
  do {
    const { items, next } = await page(after);
    all.push(...items);
    after = next ?? undefined;
  } while (after !== undefined);
  return all;
}
