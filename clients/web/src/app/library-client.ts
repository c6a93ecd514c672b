// What the editor and the library's screens ask of the server.

import { createLibraryApi } from "decant-client";
import { http } from "./client";

export const libraryApi = createLibraryApi(http);
