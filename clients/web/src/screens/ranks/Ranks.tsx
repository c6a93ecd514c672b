// The rows of one of a challenge's boards, kept live.

import { Fragment, useState } from "react";
import { session } from "../../app/navigation";
import { useResource } from "../../app/resource";
import { hashOf, type Which } from "../../app/route";
import type { Api, BoardKind, LeaderboardEntry } from "../../protocol/api";
import { useField } from "../../store";
import { Icon } from "../../ui/Icon";
import { Loaded } from "../../ui/Loaded";
import { formatTime, plural } from "../../words/format";
import { BOARDS, tierName } from "../../words/names";
import { Row } from "./Row";
import { MOST_ROWS, queryOf, type Scope } from "./scope";
import { useLive } from "./useLive";

const EMPTY: Record<Scope, string> = {
  global: "Nobody is on this board yet.",
  friends: "Neither you nor your friends are on this board yet.",
  around: "You are not on this board. A ranked solve puts you on it.",
};

interface Props {
  which: Which;
  board: BoardKind;
  scope: Scope;
  bots?: boolean;
  /** How many rows come at a time. */
  page: number;
  /** Whether rows lead to their replays. */
  replays?: boolean;
}

export function Ranks({ which, board, scope, bots = false, page, replays = false }: Props) {
  const self = useField(session, "player")?.id;
  const [limit, setLimit] = useState(page);
  const query = `board=${board}&bots=${String(bots)}&${queryOf(scope, limit, self)}`;
  const ranks = useResource<Api["leaderboard"]>(`leaderboards/${which.kind}/${which.id}?${query}`);
  useLive(which, board, bots, ranks.reload);

  const row = (entry: LeaderboardEntry) => (
    <Row
      {...entry}
      about={plural(entry.moves, "move") + (entry.hints ? ` · ${plural(entry.hints, "hint")}` : "")}
      value={formatTime(entry.time_ms, true)}
    >
      {replays && (
        <a
          className="button quiet round"
          href={hashOf({ name: "replay", replay: entry.replay })}
          aria-label={`Watch ${entry.name}`}
        >
          <Icon name="play" />
        </a>
      )}
    </Row>
  );

  return (
    <Loaded of={ranks}>
      {({ entries, you, total, tiers, paying_board }) => {
        if (entries.length === 0) return <p className="placeholder">{EMPTY[scope]}</p>;
        const tierOf = ({ rank }: LeaderboardEntry) =>
          paying_board === board && tiers.find(({ last_rank }) => rank <= (last_rank ?? Infinity));
        return (
          <>
            <ol className="standings" aria-label="Ranks">
              {entries.map((entry, index) => {
                const [tier, above] = [tierOf(entry), entries[index - 1]];
                return (
                  <Fragment key={entry.id}>
                    {tier && tier !== (above && tierOf(above)) && (
                      <li className="tier">
                        {tierName(tier)} · {plural(tier.coins, "coin")}
                      </li>
                    )}
                    {row(entry)}
                  </Fragment>
                );
              })}
              {you && !entries.some(({ id }) => id === you.id) && row(you)}
            </ol>
            {entries.length === limit && limit < Math.min(total, MOST_ROWS) && (
              <button className="button" onClick={() => setLimit(Math.min(limit * 3, MOST_ROWS))}>
                Show more
              </button>
            )}
            <p className="muted small">
              {plural(total, "solver")}.
              {you?.reward && ` If the week ended now, you would earn ${you.reward} coins.`}
              {paying_board &&
                paying_board !== board &&
                ` Tiers go by the ${BOARDS[paying_board].name} board.`}
            </p>
          </>
        );
      }}
    </Loaded>
  );
}
