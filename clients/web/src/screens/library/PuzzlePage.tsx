// One puzzle: who made it, who has solved it, and every way to play it.

import type { PuzzleEntry } from "decant-client/protocol/api";
import { useState } from "react";
import { useRefresh, useRefreshOnNews } from "../../app/resource";
import { hashOf, libraryRoute } from "../../app/route";
import { dotted, formatCount, formatPeriod } from "../../text/format";
import { linkToPuzzle, nameCategory } from "../../text/library";
import { nameDifficulty, nameGameKind } from "../../text/names";
import { t } from "../../text/translate";
import { CopyField } from "../../ui/CopyField";
import { Facts } from "../../ui/Facts";
import { Icon } from "../../ui/Icon";
import { isLocalAddress } from "../../ui/Invitation";
import { Loaded } from "../../ui/Loaded";
import { Screen } from "../../ui/Screen";
import { Manage } from "./Manage";
import { Picture } from "./Picture";
import { PuzzleRanks } from "./PuzzleRanks";
import { usePuzzle } from "./reading";
import { ReportButton, ReportDialog } from "./Report";
import { Uses } from "./Uses";
import { Votes } from "./Votes";

const REFRESH_MS = 15_000;

/** A `fresh` one has just been published, so its link comes first. */
export function PuzzlePage({ id, fresh }: { id: string; fresh: boolean }) {
  const puzzle = usePuzzle(id);
  const [reporting, setReporting] = useState(false);
  useRefresh(puzzle.reload, REFRESH_MS);
  useRefreshOnNews(puzzle.reload);
  // It may be hidden or deleted while it is on show.
  const shown = puzzle.failure?.code === "puzzle_not_found" ? { ...puzzle, data: null } : puzzle;
  return (
    <Screen
      title={shown.data?.title ?? t("library-puzzle")}
      back={t("library")}
      to={{ name: "library" }}
      className="library puzzle-page docked"
    >
      <Loaded of={shown}>
        {(entry) => (
          <>
            <div className="puzzle-columns">
              <div className="stack">
                {(fresh || entry.state !== "published") && <Link entry={entry} fresh={fresh} />}
                <section className="card">
                  <About entry={entry} />
                  <Votes entry={entry} onVote={puzzle.set} />
                </section>
                {!fresh && entry.state === "published" && <Link entry={entry} fresh={false} />}
              </div>
              <div className="stack">
                <PuzzleRanks entry={entry} onChange={puzzle.reload} />
                <Uses entry={entry} />
                {entry.you?.author ? (
                  <Manage entry={entry} onChange={puzzle.set} />
                ) : (
                  <ReportButton entry={entry} onOpen={() => setReporting(true)} />
                )}
              </div>
            </div>
            {entry.state === "published" && (
              <footer className="dock">
                <a
                  className={fresh ? "button large" : "button primary large"}
                  href={hashOf({ name: "puzzle", id })}
                >
                  <Icon name="play" /> {t("library-play")}
                </a>
              </footer>
            )}
          </>
        )}
      </Loaded>
      {/* It may make a guest of a visitor, and all the above is then read again. */}
      {reporting && (
        <ReportDialog id={id} onDone={puzzle.reload} onClose={() => setReporting(false)} />
      )}
    </Screen>
  );
}

function About({ entry }: { entry: PuzzleEntry }) {
  const { puzzle, creator, game, category, featured, difficulty, par, plays, solvers } = entry;
  return (
    <>
      <Picture puzzle={puzzle} />
      <p className="byline">
        <a href={hashOf(libraryRoute("creators", creator.id))}>
          {t("library-by", { name: creator.name })}
        </a>
        <small>
          {dotted(
            nameGameKind(game),
            category && nameCategory(category),
            featured && t("library-featured-in", { period: formatPeriod(featured) }),
          )}
        </small>
      </p>
      <Facts
        facts={[
          [t("difficulty"), nameDifficulty(difficulty).name],
          [t("par"), formatCount(par)],
          [t("library-players"), formatCount(plays)],
          [t("library-solvers"), formatCount(solvers)],
        ]}
      />
    </>
  );
}

function Link({ entry: { id, state, visibility }, fresh }: { entry: PuzzleEntry; fresh: boolean }) {
  const published = state === "published";
  return (
    <section className="card puzzle-link" data-fresh={fresh}>
      <h2>
        {!published
          ? t("library-state", { state })
          : fresh
            ? t("library-published")
            : t("library-share")}
      </h2>
      <p className="muted small">
        {published ? t("library-link-about", { visibility }) : t("library-state-about", { state })}
      </p>
      {(published || state === "pending") && (
        <CopyField label={t("library-link")} text={linkToPuzzle(id)} />
      )}
      {fresh && isLocalAddress() && <p className="muted small">{t("local-address")}</p>}
    </section>
  );
}
