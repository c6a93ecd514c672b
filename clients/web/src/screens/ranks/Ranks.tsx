// The rows of one of a challenge's boards, kept live.

import type { ChallengeRef } from "decant-client";
import type { BoardKind, LeaderboardEntry } from "decant-client/protocol/api";
import { Fragment, useState } from "react";
import { api, connection } from "../../app/client";
import { useResource } from "../../app/resource";
import { hashOf } from "../../app/route";
import { countCoins, countMoves, dotted, formatTime } from "../../text/format";
import { nameBoard, tierName } from "../../text/names";
import { t } from "../../text/translate";
import { Icon } from "../../ui/Icon";
import { Loaded } from "../../ui/Loaded";
import { useField } from "../../ui/useField";
import { refOf } from "../challenge/card";
import { Row } from "./Row";
import { MOST_ROWS, queryOf, type Scope } from "./scope";
import { useLive } from "./useLive";

interface Props {
  which: ChallengeRef;
  board: BoardKind;
  scope: Scope;
  bots?: boolean;
  /** Only the members of this group. */
  group?: string;
  /** How many rows come at a time. */
  page: number;
  /** Whether rows lead to their replays. */
  replays?: boolean;
  /** Whether its ranks can still change. */
  running?: boolean;
}

export function Ranks({
  which,
  board,
  scope,
  bots = false,
  group,
  page,
  replays = false,
  running = false,
}: Props) {
  const self = useField(connection, "player")?.id;
  const [limit, setLimit] = useState(page);
  const ranks = useResource(api.leaderboard, [
    refOf(which),
    { board, bots, group, ...queryOf(scope, limit, self) },
  ]);
  useLive(which, board, bots, ranks.reload);

  const row = (entry: LeaderboardEntry) => (
    <Row
      {...entry}
      about={dotted(
        countMoves(entry.moves),
        entry.hints > 0 && t("hint-count", { hints: entry.hints }),
      )}
      sought={scope === "around"}
      value={formatTime(entry.time_ms, true)}
    >
      {replays && (
        <a
          className="button quiet round"
          href={hashOf({ name: "replay", replay: entry.replay })}
          aria-label={t("watch-player", { name: entry.name })}
        >
          <Icon name="play" />
        </a>
      )}
    </Row>
  );

  return (
    <Loaded of={ranks}>
      {({ entries, you, total, tiers, paying_board }) => {
        if (entries.length === 0)
          return <p className="placeholder">{t("board-empty", { scope })}</p>;
        const tierOf = ({ rank }: LeaderboardEntry) =>
          paying_board === board && tiers.find(({ last_rank }) => rank <= (last_rank ?? Infinity));
        return (
          <>
            <ol className="standings" aria-label={t("ranks")}>
              {entries.map((entry, index) => {
                const [tier, above] = [tierOf(entry), entries[index - 1]];
                return (
                  <Fragment key={entry.id}>
                    {tier && tier !== (above && tierOf(above)) && (
                      <li className="tier">{dotted(tierName(tier), countCoins(tier.coins))}</li>
                    )}
                    {row(entry)}
                  </Fragment>
                );
              })}
              {you && !entries.some(({ id }) => id === you.id) && row(you)}
            </ol>
            {entries.length === limit && limit < Math.min(total, MOST_ROWS) && (
              <button className="button" onClick={() => setLimit(Math.min(limit * 3, MOST_ROWS))}>
                {t("show-more")}
              </button>
            )}
            <p className="muted small">
              {t("solver-count", { solvers: total })}{" "}
              {paying_board === board &&
                running &&
                you?.reward &&
                t("tiers-forecast", { coins: you.reward })}
              {paying_board &&
                paying_board !== board &&
                t("tiers-board", { board: nameBoard(paying_board).name })}
            </p>
          </>
        );
      }}
    </Loaded>
  );
}
