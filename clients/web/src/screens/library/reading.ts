// Reading the library, which needs no player.

import type { PuzzleEntry } from "decant-client/protocol/api";
import { useEffect } from "react";
import { connection } from "../../app/client";
import { libraryApi } from "../../app/library-client";
import { type Resource, useResource } from "../../app/resource";
import { useField } from "../../ui/useField";

/** Looking makes nobody a guest, unless the server shows its puzzles only to its players. */
export function useOpenResource<Args extends unknown[], T>(
  call: (...args: Args) => Promise<T>,
  args: NoInfer<Args>,
): Resource<T> {
  const known = useField(connection, "player") !== null;
  const resource = useResource(call, args, { anonymous: true });
  const shut = !known && resource.failure?.code === "unknown_token";
  useEffect(() => {
    if (shut) connection.connect();
  }, [shut]);
  return shut ? { ...resource, failure: null } : resource;
}

export function usePuzzle(id: string): Resource<PuzzleEntry> {
  return useOpenResource(libraryApi.read, [id]);
}
