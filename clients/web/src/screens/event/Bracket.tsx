// A knock-out's bracket, with the rounds that are yet to come left blank.

import type { BracketView, EventView, PairView, SideView } from "decant-client/protocol/api";
import { connection } from "../../app/client";
import { nameBracketRound } from "../../text/events";
import { tagNamesakes } from "../../text/namesakes";
import { t } from "../../text/translate";
import { Icon } from "../../ui/Icon";
import { Name } from "../../ui/Name";
import { useField } from "../../ui/useField";
import "./bracket.css";

interface Props {
  bracket: BracketView;
  view: EventView;
  /** Rounds with more pairs than this are left out. */
  mostPairs?: number;
}

export function Bracket({ bracket: { rounds, stage }, view, mostPairs = 32 }: Props) {
  const self = useField(connection, "player")?.id;
  const people = [...view.standings, ...view.removed];
  const names = new Map(people.map(({ id, name }) => [id, name]));
  const tags = tagNamesakes(people);
  const format = view.stages[stage];
  const countsWins = format?.format === "knockout" && format.best_of > 1;
  const first = rounds[0]?.length ?? 1;
  const columns = Array.from({ length: Math.log2(first) + 1 }, (_, round) => ({
    size: first / 2 ** round,
    pairs: rounds[round],
  })).filter(({ size }) => size <= mostPairs);

  function side(pair: PairView | undefined, side: SideView | null | undefined) {
    if (!pair || !side) return <p className="muted">{pair ? t("bye") : t("to-be-decided")}</p>;
    const won = pair.winner === side.id;
    return (
      <p data-you={side.id === self} className={pair.decided && !won ? "beaten" : undefined}>
        <span className="seed" role="img" aria-label={t("seed", { seed: side.seed })}>
          {side.seed}
        </span>
        <Name name={names.get(side.id) ?? t("former-entrant")} tag={tags.get(side.id)} />
        {countsWins && (
          <strong role="img" aria-label={t("win-count", { wins: side.wins })}>
            {side.wins}
          </strong>
        )}
        {won && (
          <span className="good" role="img" aria-label={t("pair-won")}>
            <Icon name="check" />
          </span>
        )}
      </p>
    );
  }

  return (
    <div className="bracket" role="group" aria-label={t("bracket")} tabIndex={0}>
      {columns.map(({ size, pairs }) => (
        <div key={size}>
          <h3>{nameBracketRound(size)}</h3>
          <ol aria-label={nameBracketRound(size)}>
            {Array.from({ length: size }, (_, place) => {
              const pair = pairs?.[place];
              return (
                <li key={place}>
                  {side(pair, pair?.sides[0])}
                  {side(pair, pair?.sides[1])}
                </li>
              );
            })}
          </ol>
        </div>
      ))}
    </div>
  );
}
