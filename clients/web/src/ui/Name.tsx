// A player's name. It is their own text, so it is kept from reordering or crowding what is near it.

export function Name({ name, bot, you }: { name: string; bot?: boolean; you?: boolean }) {
  return (
    <span className="name">
      <bdi>{name}</bdi>
      {you && <span className="tag you">you</span>}
      {bot && <span className="tag">bot</span>}
    </span>
  );
}
