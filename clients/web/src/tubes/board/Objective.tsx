// What a puzzle's rules ask beyond the classic game, said above the board.

import { combos, type Game, poursLeft } from "decant-client/tubes";
import { t } from "../../text/translate";
import { colorName, describeContents } from "../describe";
import { Board } from "./Board";
import { Matches } from "./Matches";
import { Swatch } from "./Swatch";

export function Objective({ game }: { game: Game }) {
  const { rules, capacity } = game.puzzle;
  if (!rules) return null;
  const goal = typeof rules.goal === "object" ? rules.goal : null;
  const pattern = goal && "pattern" in goal ? goal.pattern : null;
  return (
    <ul className="objective" aria-label={t("rules")}>
      {goal && "complete" in goal && (
        <li>
          <Swatch color={goal.complete} /> {t("rule-complete", { color: colorName(goal.complete) })}
        </li>
      )}
      {pattern && (
        <li>
          {t("rule-pattern")}
          <div
            className="objective-pattern"
            role="img"
            aria-label={pattern.map(describeContents).join("; ")}
          >
            <Board puzzle={{ capacity, tubes: pattern }} tubes={pattern} small />
          </div>
        </li>
      )}
      {typeof rules.first === "number" && (
        <li>
          <Swatch color={rules.first} /> {t("rule-first", { color: colorName(rules.first) })}
        </li>
      )}
      {typeof rules.combo === "number" && (
        <li>{t("rule-combo", { combo: rules.combo, best: Math.max(0, ...combos(game)) })}</li>
      )}
      {typeof rules.move_limit === "number" && (
        <li>{t("rule-pours-left", { pours: poursLeft(game) })}</li>
      )}
      {rules.match_table && <Matches game={game} />}
      {rules.pour === "unit" && <li>{t("rule-unit")}</li>}
      {rules.pour === "whole_run" && <li>{t("rule-whole-run")}</li>}
      {rules.hidden && <li>{t("rule-hidden")}</li>}
      {rules.tubes?.some((tube) => tube.opens_after) && <li>{t("rule-locks")}</li>}
      {rules.tubes?.some((tube) => tube.accepts) && <li>{t("rule-accepts")}</li>}
      {typeof rules.time_limit_ms === "number" && <li>{t("rule-timed")}</li>}
    </ul>
  );
}
