// The time, for components that count.

import { useEffect, useState } from "react";

const SECOND_MS = 1000;

/** `performance.now()`, renewed whenever it is a whole number of seconds from `beat`. */
export function useNow(beat = 0): number {
  const [now, setNow] = useState(() => performance.now());
  useEffect(() => {
    const sinceBeat = (((now - beat) % SECOND_MS) + SECOND_MS) % SECOND_MS;
    const wait = now - sinceBeat + SECOND_MS - performance.now();
    // Rounded up, or it would wake just before the second that it is to show.
    const timer = setTimeout(
      () => setNow(Math.max(performance.now(), now + 1)),
      Math.ceil(wait) + 1,
    );
    return () => clearTimeout(timer);
  }, [now, beat]);
  return now;
}
