// Named facts about one thing. Those that it lacks are left out.

import type { ReactElement } from "react";

export type Detail = [name: string, value: ReactElement | string | null | undefined];

export function Details({ details }: { details: Detail[] }) {
  return (
    <dl className="details">
      {details
        .filter(([, value]) => value)
        .map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
