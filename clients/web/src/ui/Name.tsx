// A player's name. It is their own text, so it is kept from reordering or crowding what is near it.

interface Props {
  name: string;
  /** It tells a ghost from its player. */
  id?: string;
  bot?: boolean;
  you?: boolean;
}

export function Name({ name, id, bot, you }: Props) {
  return (
    <span className="name">
      {/* The server's own bots say so in their names too, for clients without a tag. */}
      <bdi>{bot ? name.replace(/ \(bot\)$/, "") : name}</bdi>
      {you && <span className="tag you">you</span>}
      {id?.startsWith("ghost-") && <span className="tag">ghost</span>}
      {bot && <span className="tag">bot</span>}
    </span>
  );
}
