// A player's name. It is their own text, so it is kept from reordering or crowding what is near it.

export function Name({ name, bot, you }: { name: string; bot?: boolean; you?: boolean }) {
  return (
    <span className="name">
      {/* The server's own bots say so in their names too, for clients without a tag. */}
      <bdi>{bot ? name.replace(/ \(bot\)$/, "") : name}</bdi>
      {you && <span className="tag you">you</span>}
      {bot && <span className="tag">bot</span>}
    </span>
  );
}
