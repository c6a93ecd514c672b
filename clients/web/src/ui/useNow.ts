// The time, for components that count.

import { useEffect, useState } from "react";

/** Often enough that a count of seconds keeps an even beat. */
const EVERY_MS = 100;

/** `performance.now()`, kept current. */
export function useNow(): number {
  const [now, setNow] = useState(() => performance.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(performance.now()), EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  return now;
}
