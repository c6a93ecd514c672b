// A player's name, leading to their page.

import { hrefOf } from "./route";

export function PlayerLink({ id, name }: { id: string; name: string }) {
  return (
    <a href={hrefOf("players", id)}>
      <bdi>{name}</bdi>
    </a>
  );
}
