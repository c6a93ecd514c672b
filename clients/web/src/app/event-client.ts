// What the screens of events and groups ask of the server.

import { createEventApi, createGroupApi } from "decant-client";
import { http } from "./client";

export const eventApi = createEventApi(http);
export const groupApi = createGroupApi(http);
