// What screens read from the HTTP API, and how they change it.

import { useCallback, useEffect, useState } from "react";
import { wear } from "../device/outfit";
import { asFailure, call, type Failure, type Method } from "../net/api";
import type { Profile } from "../protocol/api";
import { useField } from "../store";
import { session } from "./navigation";

export interface Resource<T> {
  /** Null until it has come. It stays while it is read again, even if that fails. */
  data: T | null;
  failure: Failure | null;
  reload: () => void;
  /** Takes a newer value, such as the answer to a change. */
  set: (data: T) => void;
}

interface Options {
  method?: Method;
  /** Doesn't make a guest of someone who is only looking. */
  anonymous?: boolean;
}

/** Reads a path of the API, and again if the player changes. With no path it reads nothing. */
export function useResource<T>(
  path: string | null,
  { method = "GET", anonymous = false }: Options = {},
): Resource<T> {
  const player = useField(session, "player")?.id;
  const [round, setRound] = useState(0);
  const [got, setGot] = useState<{ path: string | null; data?: T; failure?: Failure }>();

  useEffect(() => {
    if (path === null) return;
    if (!player && !anonymous) {
      session.connect();
      return;
    }
    let wanted = true;
    call<T>(method, path).then(
      (data) => wanted && setGot({ path, data }),
      (error: unknown) =>
        wanted &&
        setGot((old) => ({ ...(old?.path === path && old), path, failure: asFailure(error) })),
    );
    return () => {
      wanted = false;
    };
  }, [path, method, anonymous, player, round]);

  const reload = useCallback(() => {
    setGot((old) => old && { ...old, failure: undefined });
    setRound((round) => round + 1);
  }, []);
  const { data = null, failure = null } = got?.path === path ? got : {};
  return { data, failure, reload, set: (data) => setGot({ path, data }) };
}

/** The player's profile. Reading it also puts on the cosmetics that they chose, on any device. */
export function useProfile(wanted = true): Resource<Profile> {
  const profile = useResource<Profile>(wanted ? "me" : null);
  const cosmetics = profile.data?.cosmetics;
  useEffect(() => cosmetics && wear(cosmetics), [cosmetics]);
  const player = profile.data?.player;
  useEffect(() => player && session.named(player), [player]);
  return profile;
}

export interface Task {
  busy: boolean;
  failure: Failure | null;
  /** Does nothing while an earlier run is under way. */
  run: (work: () => Promise<void>) => void;
}

/** Something that the player asked for, and that may fail. */
export function useTask(): Task {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Failure | null>(null);
  function run(work: () => Promise<void>): void {
    if (busy) return;
    setBusy(true);
    setFailure(null);
    work()
      .catch((error: unknown) => setFailure(asFailure(error)))
      .finally(() => setBusy(false));
  }
  return { busy, failure, run };
}
