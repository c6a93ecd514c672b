// All of the HTTP API's calls, together.

import { addressesOf } from "../address.js";
import { createAccountApi } from "./account.js";
import { createApi } from "./api.js";
import { createEventApi } from "./events.js";
import { createGroupApi } from "./groups.js";
import { createLibraryApi } from "./library.js";
import { createHttp } from "./request.js";

/** The calls of a server's API, made with a player's token or with none. It opens no socket. */
export function httpApi(url: string | URL, token?: string | (() => string | undefined)) {
  const http = createHttp(addressesOf(url).api, typeof token === "function" ? token : () => token);
  return {
    ...createApi(http),
    account: createAccountApi(http),
    events: createEventApi(http),
    groups: createGroupApi(http),
    library: createLibraryApi(http),
    /** Any route, by its method and path. */
    http,
  };
}

export type HttpApi = ReturnType<typeof httpApi>;
