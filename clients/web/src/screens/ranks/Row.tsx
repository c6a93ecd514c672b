// One player's row on a leaderboard.

import type { ReactNode } from "react";
import { session } from "../../app/navigation";
import { useField } from "../../store";
import { Name } from "../../ui/Name";

interface Props {
  rank: number;
  id: string;
  name: string;
  about: string;
  value: string | number;
  children?: ReactNode;
}

export function Row({ rank, id, name, about, value, children }: Props) {
  const you = useField(session, "player")?.id === id;
  return (
    <li data-you={you}>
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
