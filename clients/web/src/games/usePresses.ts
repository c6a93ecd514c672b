// Telling a click that follows a press, and must not count again, from the click of a key or a
// screen reader, which has no press before it.

import { type RefObject, useEffect, useRef, useState } from "react";

/** For a group of buttons. Add each to the set as it is pressed, and take it out at its click. */
export function usePresses(): [group: RefObject<HTMLDivElement | null>, pressed: Set<unknown>] {
  const [pressed] = useState(() => new Set());
  const group = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // Otherwise the browser follows each touch with a mime of a mouse, which costs more than the
    // tap itself. React's own touch listeners are passive, and can't prevent that.
    const claim = (event: TouchEvent): void => {
      if (!event.cancelable) return;
      event.preventDefault();
      pressed.clear();
    };
    const element = group.current;
    element?.addEventListener("touchstart", claim, { passive: false });
    return () => element?.removeEventListener("touchstart", claim);
  }, [pressed]);
  return [group, pressed];
}
