// The goal, how much of it is left, and the rules in a few words, said above the grid.

import { blockOf, type Game, movesLeft, STAR } from "decant-client/blocks";
import { t } from "../../text/translate";
import { colorName } from "../../tubes/describe";
import { describeGoal, describeLeft, describeRules } from "../describe";
import { TilePicture } from "../pictures";
import "./blocks.css";

export function Objective({ game }: { game: Game }) {
  const rules = game.puzzle.rules ?? {};
  const { goal, keep } = rules;
  const sought = typeof goal === "object" && "color" in goal ? blockOf(goal.color) : null;
  const symbol = goal === "stars" ? STAR : sought;
  return (
    <section className="blocks-objective" aria-label={t("rules")}>
      <ul className="objective">
        <li>
          {symbol && <TilePicture symbol={symbol} />}
          {describeGoal(rules)} <span className="muted">{describeLeft(game)}</span>
        </li>
        {typeof keep === "number" && (
          <li>
            <TilePicture symbol={blockOf(keep)} /> {t("blocks-keep", { color: colorName(keep) })}
          </li>
        )}
        {typeof rules.move_limit === "number" && (
          <li>{t("blocks-moves-left", { moves: movesLeft(game) })}</li>
        )}
        {typeof rules.time_limit_ms === "number" && <li>{t("rule-timed")}</li>}
      </ul>
      <p className="muted">{describeRules(game.puzzle)}</p>
    </section>
  );
}
