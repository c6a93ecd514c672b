// What the console reads and keeps up to date.

import { type ReactNode, useCallback, useRef } from "react";
import { type Resource, useRefresh, useResource } from "../app/resource";
import { Loaded, Problem } from "../ui/Loaded";

export const REFRESH_MS = 5000;

/** Reads every `everyMs`, but never while the last answer is still on its way. */
export function useLive<Args extends unknown[], T>(
  call: (...args: Args) => Promise<T>,
  args: NoInfer<Args>,
  everyMs: number | null = REFRESH_MS,
): Resource<T> {
  const waiting = useRef(0);
  const counted = (...args: Args): Promise<T> => {
    waiting.current += 1;
    return call(...args).finally(() => (waiting.current -= 1));
  };
  const resource = useResource(counted, args, { anonymous: true });
  const { reload } = resource;
  const poll = useCallback(() => waiting.current === 0 && reload(), [reload]);
  useRefresh(poll, isGone(resource) ? null : everyMs);
  return resource;
}

function isGone({ failure }: Pick<Resource<unknown>, "failure">): boolean {
  return failure?.code?.endsWith("_not_found") ?? false;
}

/** Unlike `Loaded`, it says when what is on show could not be read again. */
export function Live<T>({ of, children }: { of: Resource<T>; children: (data: T) => ReactNode }) {
  if (isGone(of)) return <Problem failure={of.failure} />;
  return (
    <>
      {of.data !== null && <Problem failure={of.failure} />}
      <Loaded of={of}>{children}</Loaded>
    </>
  );
}
