// What the screens of accounts ask of the server.

import { createAccountApi, createHttp } from "decant-client";
import type { SignInOptions } from "decant-client/protocol/api";
import { api, API_URL, http } from "./client";
import { type Resource, useResource } from "./resource";

export const accountApi = createAccountApi(http);

/** For a player who isn't the present one. */
export function accountApiOf(token: string) {
  return createAccountApi(createHttp(API_URL, () => token));
}

export function useSignInOptions(): Resource<SignInOptions> {
  return useResource(api.signInOptions, [], { anonymous: true });
}
