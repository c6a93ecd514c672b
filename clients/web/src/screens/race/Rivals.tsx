// Other racers' live boards, in as large a grid as fits: from one beside a phone's board to fifty
// on a projector.

import type { SeatedPlayer } from "decant-client";
import type { Puzzle, RoomPlayer } from "decant-client/protocol/server";
import { memo } from "react";
import type { GameKit } from "../../games/kit";
import { kits } from "../../games/kits";
import { placeRacers, type Racer } from "../../games/places";
import { useKit } from "../../games/shelf";
import { countMoves, formatTime, ordinal } from "../../text/format";
import { tagNamesakes } from "../../text/namesakes";
import { t } from "../../text/translate";
import { Name } from "../../ui/Name";
import { type Size, useSize } from "../../ui/useSize";

/** Below this a card can't be read, so the grid scrolls instead. */
const SMALLEST = { width: 72, height: 58 };
/** From this size a board has room to be played in plain sight. */
const ROOMY = { width: 280, height: 260 };
/** A card this narrow keeps its head for the name. race.css has the same figure. */
const NARROW = 190;
/** Up to this many, cards keep their places and are easier to follow. Beyond, leaders go first. */
const FEW = 8;

/** Every racer's board, for someone who only watches. It suspends while their game loads. */
export function AllBoards({ puzzle, players }: { puzzle: Puzzle; players: SeatedPlayer[] }) {
  const kit = useKit(kits, puzzle.game);
  const racers = placeRacers(kit, puzzle, players);
  return <Rivals kit={kit} puzzle={puzzle} racers={racers} tags={tagNamesakes(players)} />;
}

interface Props {
  kit: GameKit;
  puzzle: Puzzle;
  racers: Racer[];
  tags: Map<string, string>;
}

export function Rivals({ kit, puzzle, racers, tags }: Props) {
  const [box, size] = useSize<HTMLElement>();
  const grid = size && arrange(size, racers.length, kit.cardShape);
  const rank = ({ place }: Racer): number => place ?? racers.length + 1;
  const shown = racers.length > FEW ? racers.toSorted((a, b) => rank(a) - rank(b)) : racers;
  return (
    <section
      ref={box}
      className="rivals"
      aria-label={t("racers")}
      tabIndex={grid?.fits ? undefined : 0}
    >
      {grid && (
        <ul
          style={{ gridTemplateColumns: `repeat(${grid.columns}, 1fr)`, gridAutoRows: grid.height }}
        >
          {shown.map((racer) => (
            <Rival
              key={racer.player.seat}
              kit={kit}
              puzzle={puzzle}
              tag={tags.get(racer.player.id)}
              small={!grid.roomy}
              narrow={grid.narrow}
              {...racer}
            />
          ))}
        </ul>
      )}
    </section>
  );
}

function arrange(size: Size, count: number, shape: number) {
  const most = Math.max(1, Math.min(count, Math.floor(size.width / SMALLEST.width)));
  const plans = Array.from({ length: most }, (_, index) => {
    const columns = index + 1;
    const [width, height] = [size.width / columns, size.height / Math.ceil(count / columns)];
    return { columns, width, height, scale: Math.min(width / shape, height) };
  });
  const { columns, width, height } = plans.reduce((a, b) => (b.scale > a.scale ? b : a));
  return {
    columns,
    height: Math.floor(Math.max(SMALLEST.height, Math.min(height, (width * 1.5) / shape))),
    fits: height >= SMALLEST.height,
    narrow: width <= NARROW,
    roomy: width >= ROOMY.width && height >= ROOMY.height,
  };
}

interface RivalProps extends Racer {
  kit: GameKit;
  puzzle: Puzzle;
  tag: string | undefined;
  small: boolean;
  narrow: boolean;
}

const Rival = memo(function Rival(props: RivalProps) {
  const { kit, puzzle, player, place, progress, tag, small, narrow } = props;
  const moves = countMoves(player.moves);
  const outcome = outcomeOf(player);
  return (
    <li className="rival" data-finished={player.finished}>
      <div className="rival-card">
        <div className="rival-head">
          {place !== null && (
            <span className="place" role="img" aria-label={ordinal(place)} data-place={place}>
              {place}
            </span>
          )}
          <Name id={player.id} name={player.name} tag={tag} bot={player.bot} />
          {/* A label changes without any layout. */}
          {narrow ? (
            <span className="unseen" role="img" aria-label={moves} />
          ) : (
            <span className="rival-moves">{moves}</span>
          )}
        </div>
        <kit.RivalBoard puzzle={puzzle} player={player} small={small} />
        {outcome && <span className="rival-outcome">{outcome}</span>}
        {progress !== null && <Progress value={progress} />}
      </div>
    </li>
  );
});

export function Progress({ value }: { value: number }) {
  return (
    <div
      className="progress"
      role="img"
      aria-label={t("percent-done", { percent: Math.round(value * 100) })}
    >
      <div style={{ scale: `${value} 1` }} />
    </div>
  );
}

function outcomeOf({ finished, time_ms, left, out, away }: RoomPlayer): string | null {
  if (finished) return time_ms === null ? t("racer-finished") : formatTime(time_ms, true);
  return left ? t("racer-left") : out ? t("racer-out") : away ? t("racer-away") : null;
}
