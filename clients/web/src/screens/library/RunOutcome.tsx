// What a result has to do with its library puzzle: a vote, the leaderboard and a link to pass on.

import type { Outcome } from "decant-client/protocol/server";
import { libraryRoute } from "../../app/route";
import { ordinal } from "../../text/format";
import { linkToPuzzle } from "../../text/library";
import { t } from "../../text/translate";
import { Entry } from "../../ui/Entry";
import { Share } from "../../ui/Share";
import { usePuzzle } from "./reading";
import { Votes } from "./Votes";

export default function RunOutcome({ id, outcome }: { id: string; outcome?: Outcome | null }) {
  const { data: entry, set } = usePuzzle(id);
  if (!entry) return null;
  const { title, creator, you } = entry;
  const { rank, total, unranked } = outcome ?? {};
  const standing = rank && total ? t("library-rank", { place: ordinal(rank), total }) : null;
  return (
    <section className="card">
      <h2>
        <bdi>{title}</bdi> <small>{t("library-by", { name: creator.name })}</small>
      </h2>
      {you?.played && !you.author && <Votes entry={entry} onVote={set} />}
      <Entry
        to={libraryRoute(id)}
        icon="chart"
        name={t("leaderboard")}
        about={unranked ? t("library-unranked", { why: unranked }) : standing}
      />
      <Share
        label={t("library-share")}
        text={`${t("library-share-message", { title, name: creator.name })}\n${linkToPuzzle(id)}`}
      />
    </section>
  );
}
