// What the screens of accounts ask of the server, and their text.

import { createAccountApi, createHttp } from "decant-client";
import type { SignInOptions } from "decant-client/protocol/api";
import messages from "../text/en/lazy/accounts.ftl?raw";
import { addMessages } from "../text/translate";
import { api, API_URL, http } from "./client";
import { type Resource, useResource } from "./resource";

addMessages(messages);

export const accountApi = createAccountApi(http);

/** For a player who isn't the present one. */
export function accountApiOf(token: string) {
  return createAccountApi(createHttp(API_URL, () => token));
}

export function useSignInOptions(): Resource<SignInOptions> {
  return useResource(api.signInOptions, [], { anonymous: true });
}
