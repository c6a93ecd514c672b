// The way to the host's controls, whose script only a host needs.

import { lazy, Suspense } from "react";
import type { Room } from "../../net/room";

const HostTools = lazy(() => import("./HostTools"));

export function HostButton({ room }: { room: Room }) {
  return (
    <Suspense>
      <HostTools room={room} />
    </Suspense>
  );
}
