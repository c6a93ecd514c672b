// Secrets that come in the address: a link that signs in, or the provider's answer. Each leaves the
// address bar and the history at once, and waits here for the screen at `#/sign-in`.

import { Store } from "decant-client";

export type Arrival =
  /** `then` is the address to go on to. */
  | { kind: "assertion" | "seat" | "code"; secret: string; then: string }
  | { kind: "provider"; answer: URLSearchParams };

export const arrivals = new Store({ waiting: null as Arrival | null, count: 0 });

export function takeArrival(): void {
  const waiting = findArrival();
  if (!waiting) return;
  history.replaceState(null, "", `${location.pathname}#/sign-in`);
  arrivals.set({ waiting, count: arrivals.state.count + 1 });
}

function findArrival(): Arrival | null {
  const answer = new URLSearchParams(location.search);
  if (answer.has("state")) return { kind: "provider", answer };
  const [name, first, ...rest] = location.hash.split("/").slice(1);
  if (!first) return null;
  if (name === "sign-in") return { kind: "assertion", secret: first, then: `#/${rest.join("/")}` };
  if (name === "seat") return { kind: "seat", secret: rest[0] ?? "", then: `#/room/${first}` };
  return name === "account" ? { kind: "code", secret: first, then: "#/profile" } : null;
}
