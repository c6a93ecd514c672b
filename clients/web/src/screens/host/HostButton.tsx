// The way to the host's controls, whose script only a host needs.

import type { Room } from "decant-client";
import { lazy, Suspense } from "react";
import { withText } from "../../text/load";

const HostTools = lazy(() => withText(import("./HostTools")));

export function HostButton({ room }: { room: Room }) {
  return (
    <Suspense>
      <HostTools room={room} />
    </Suspense>
  );
}
