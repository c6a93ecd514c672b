// A player's name. It is their own text, so it is kept from reordering or crowding what is near it.

import { isGhost, shownName } from "../text/namesakes";
import { t } from "../text/translate";

interface Props {
  name: string;
  /** It tells a ghost from its player. */
  id?: string;
  /** It tells players of the same name apart. */
  tag?: string;
  bot?: boolean;
  you?: boolean;
}

export function Name({ name, id, tag, bot, you }: Props) {
  return (
    <span className="name">
      {/* The server's own bots say so in their names too, for clients without a tag. */}
      <bdi>{bot ? name.replace(/ \(bot\)$/, "") : shownName(name)}</bdi>
      {tag && <span className="namesake"> {tag}</span>}
      {you && <span className="tag you">{t("tag-you")}</span>}
      {id && isGhost(id) && <span className="tag">{t("tag-ghost")}</span>}
      {bot && <span className="tag">{t("tag-bot")}</span>}
    </span>
  );
}
