// What can be done with a finished game: watch it, or dare a friend to beat it.

import { hashOf } from "../../app/route";
import type { ResultsMessage, Standing } from "../../protocol/server";
import { Icon } from "../../ui/Icon";
import { Share } from "../../ui/Share";
import { dare } from "../../words/share";

/** Without `mine`, or if it is unfinished, there is no run to beat. */
export function Afterwards({ results, mine }: { results: ResultsMessage; mine?: Standing }) {
  const { replay } = results;
  return (
    <>
      <a className="button" href={hashOf({ name: "replay", replay })}>
        <Icon name="play" /> Watch the replay
      </a>
      {mine?.finished && <Share label="Dare a friend" text={dare(replay, mine)} />}
    </>
  );
}
