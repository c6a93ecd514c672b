// What screens read from the HTTP API, and how they change it.

import { type ApiError, asApiError } from "decant-client";
import type { Profile } from "decant-client/protocol/api";
import { useCallback, useEffect, useEffectEvent, useState } from "react";
import { saveCosmetics } from "../device/cosmetics";
import { useField } from "../ui/useField";
import { inbox, takeName } from "./account";
import { api, connection } from "./client";

export interface Resource<T> {
  /** Null until it has come. It stays while it is read again, even if that fails. */
  data: T | null;
  failure: ApiError | null;
  reload: () => void;
  /** Takes a newer value, such as the answer to a change. */
  set: (data: T) => void;
}

interface Options {
  /** Doesn't make a guest of someone who is only looking. */
  anonymous?: boolean;
}

/** Makes a call of the API, and again if its arguments or the player change. Null calls nothing. */
export function useResource<Args extends unknown[], T>(
  call: (...args: Args) => Promise<T>,
  args: NoInfer<Args> | null,
  { anonymous = false }: Options = {},
): Resource<T> {
  const player = useField(connection, "player")?.id;
  const key = args && JSON.stringify([player, args]);
  const [round, setRound] = useState(0);
  const [got, setGot] = useState<{ key: string | null; data?: T; failure?: ApiError }>();
  const load = useEffectEvent(() => args && call(...args));

  useEffect(() => {
    if (key === null) return;
    if (!player && !anonymous) {
      connection.connect();
      return;
    }
    let wanted = true;
    load()?.then(
      (data) => wanted && setGot({ key, data }),
      (error: unknown) =>
        wanted &&
        setGot((old) => ({ ...(old?.key === key && old), key, failure: asApiError(error) })),
    );
    return () => {
      wanted = false;
    };
  }, [key, anonymous, player, round]);

  const reload = useCallback(() => {
    setGot((old) => old && { ...old, failure: undefined });
    setRound((round) => round + 1);
  }, []);
  const { data = null, failure = null } = got?.key === key ? got : {};
  return { data, failure, reload, set: (data) => setGot({ key, data }) };
}

/** Reads again when the page comes back into sight, and every so often while it is in sight. */
export function useRefresh(reload: () => void, everyMs: number | null): void {
  useEffect(() => {
    const refresh = (): void => {
      if (!document.hidden) reload();
    };
    const timer = everyMs === null ? undefined : setInterval(refresh, everyMs);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, [reload, everyMs]);
}

/** Reads again whenever the inbox has something new. */
export function useRefreshOnNews(reload: () => void): void {
  useEffect(() => inbox.watch("arrivals", reload), [reload]);
}

/** The player's profile. Reading it also puts on the cosmetics that they chose, on any device. */
export function useProfile(wanted = true): Resource<Profile> {
  const profile = useResource(api.profile, wanted ? [] : null);
  const cosmetics = profile.data?.cosmetics;
  useEffect(() => cosmetics && saveCosmetics(cosmetics), [cosmetics]);
  const player = profile.data?.player;
  useEffect(() => player && takeName(player), [player]);
  return profile;
}

export interface Task {
  busy: boolean;
  failure: ApiError | null;
  /** Does nothing while an earlier run is under way. */
  run: (work: () => Promise<unknown>) => void;
}

/** Something that the player asked for, and that may fail. */
export function useTask(): Task {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<ApiError | null>(null);
  function run(work: () => Promise<unknown>): void {
    if (busy) return;
    setBusy(true);
    setFailure(null);
    work()
      .catch((error: unknown) => setFailure(asApiError(error)))
      .finally(() => setBusy(false));
  }
  return { busy, failure, run };
}
