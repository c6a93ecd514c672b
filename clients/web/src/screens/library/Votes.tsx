// A puzzle's votes, and this player's.

import type { PuzzleEntry } from "decant-client/protocol/api";
import { libraryApi } from "../../app/library-client";
import { useTask } from "../../app/resource";
import { formatCount } from "../../text/format";
import { t } from "../../text/translate";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Loaded";
import "./library.css";

export function Votes(props: { entry: PuzzleEntry; onVote: (entry: PuzzleEntry) => void }) {
  const { entry, onVote } = props;
  const { id, you } = entry;
  const task = useTask();
  const allowed = Boolean(you?.played && !you.author);
  const button = (up: boolean, label: string, votes: number) => (
    <button
      className="button"
      aria-pressed={you?.vote === up}
      disabled={!allowed}
      onClick={() => task.run(() => libraryApi.vote(id, up).then(onVote))}
    >
      <Icon name={up ? "like" : "dislike"} /> {label} <strong>{formatCount(votes)}</strong>
    </button>
  );
  return (
    <>
      <div className="actions votes" role="group" aria-label={t("library-votes")}>
        {button(true, t("library-like"), entry.up)}
        {button(false, t("library-dislike"), entry.down)}
      </div>
      {!you?.played && !you?.author && <small className="byline">{t("library-vote-later")}</small>}
      <Problem failure={task.failure} />
    </>
  );
}
