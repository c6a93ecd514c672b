// One player's row on a leaderboard.

import { type ReactNode, useEffect, useRef } from "react";
import { connection } from "../../app/client";
import { Name } from "../../ui/Name";
import { useField } from "../../ui/useField";

interface Props {
  rank: number;
  id: string;
  name: string;
  about: string;
  value: string | number;
  /** The player is looking for their own row, so it comes into sight. */
  sought: boolean;
  children?: ReactNode;
}

export function Row({ rank, id, name, about, value, sought, children }: Props) {
  const you = useField(connection, "player")?.id === id;
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (you && sought) row.current?.scrollIntoView({ block: "center" });
  }, [you, sought]);
  return (
    <li ref={row} data-you={you}>
      <span className="place" data-place={rank}>
        {rank}
      </span>
      <div>
        <Name name={name} you={you} />
        <small>{about}</small>
      </div>
      <strong className="standing-value">
        {value}
        {children}
      </strong>
    </li>
  );
}
