// Who has solved a puzzle, fastest first, and the way to their runs.

import type { PuzzleEntry, PuzzleRank } from "decant-client/protocol/api";
import { useState } from "react";
import { libraryApi } from "../../app/library-client";
import { useRefresh, useRefreshOnNews, useTask } from "../../app/resource";
import { hashOf } from "../../app/route";
import { countMoves, formatTime } from "../../text/format";
import { t } from "../../text/translate";
import { AskFirst } from "../../ui/AskFirst";
import { Icon } from "../../ui/Icon";
import { Loaded, Problem } from "../../ui/Loaded";
import { CursorPager } from "../../ui/Pager";
import { Row } from "../ranks/Row";
import { useOpenResource } from "./reading";

const PAGE_SIZE = 10;
const REFRESH_MS = 15_000;

export function PuzzleRanks({ entry, onChange }: { entry: PuzzleEntry; onChange: () => void }) {
  const { id, you } = entry;
  const [cursors, setCursors] = useState<string[]>([]);
  const page = useOpenResource(libraryApi.leaderboard, [
    id,
    { after: cursors.at(-1), limit: PAGE_SIZE },
  ]);
  useRefresh(page.reload, REFRESH_MS);
  useRefreshOnNews(page.reload);
  const task = useTask();
  const replays = Boolean(you && (you.author || you.solved || you.gave_up_ranking));
  const giveUp = (): void => task.run(() => libraryApi.giveUpRanking(id).then(onChange));

  const row = ({ moves, time_ms, replay, ...player }: PuzzleRank) => (
    <Row
      key={player.id}
      {...player}
      about={countMoves(moves)}
      value={formatTime(time_ms, true)}
      sought={false}
    >
      {replays && (
        <a
          className="button quiet round"
          href={hashOf({ name: "replay", replay })}
          aria-label={t("watch-player", { name: player.name })}
        >
          <Icon name="play" />
        </a>
      )}
    </Row>
  );

  return (
    <section className="card">
      <h2>{t("leaderboard")}</h2>
      <Loaded of={page}>
        {({ items, you: own }) =>
          items.length === 0 ? (
            <p className="muted small">{t("library-no-ranks")}</p>
          ) : (
            <>
              <ol className="standings" aria-label={t("ranks")}>
                {items.map(row)}
                {own && !items.some(({ id }) => id === own.id) && row(own)}
              </ol>
              {you && !replays && (
                <AskFirst
                  label={t("watch-runs")}
                  title={t("give-up-question")}
                  yes={t("give-up-yes")}
                  onYes={giveUp}
                >
                  {t("library-give-up-warning")}
                </AskFirst>
              )}
            </>
          )
        }
      </Loaded>
      <CursorPager cursors={cursors} next={page.data?.next} onChange={setCursors} />
      {you?.gave_up_ranking && <small>{t("library-gave-up")}</small>}
      <Problem failure={task.failure} />
    </section>
  );
}
