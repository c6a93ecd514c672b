// What a puzzle's rules ask beyond the classic game, said above the board.

import { combos, type Game } from "../engine/game";
import { describeContents } from "../words/describe";
import { plural } from "../words/format";
import { Board } from "./Board";
import { colorName } from "./palette";
import { Swatch } from "./Swatch";

export function Objective({ game }: { game: Game }) {
  const { rules, capacity } = game.puzzle;
  if (!rules) return null;
  const goal = typeof rules.goal === "object" ? rules.goal : null;
  const pattern = goal && "pattern" in goal ? goal.pattern : null;
  return (
    <ul className="objective" aria-label="Rules">
      {goal && "complete" in goal && (
        <li>
          Complete <Swatch color={goal.complete} /> {colorName(goal.complete)} to win
        </li>
      )}
      {pattern && (
        <li>
          Make this, in any order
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
          Complete <Swatch color={rules.first} /> {colorName(rules.first)} first
        </li>
      )}
      {typeof rules.combo === "number" && (
        <li>
          Complete {rules.combo} in a row (best {Math.max(0, ...combos(game))})
        </li>
      )}
      {typeof rules.move_limit === "number" && (
        <li>{plural(Math.max(0, rules.move_limit - game.pours), "pour")} left</li>
      )}
      {rules.pour === "unit" && <li>One ball at a time</li>}
      {rules.pour === "whole_run" && <li>A run must fit whole</li>}
      {rules.hidden && <li>Colours show on reaching the top</li>}
      {rules.tubes?.some((tube) => tube.opens_after) && <li>Complete tubes to open locks</li>}
      {rules.tubes?.some((tube) => tube.accepts) && <li>Marked tubes take only their colours</li>}
      {typeof rules.time_limit_ms === "number" && <li>Beat the clock</li>}
    </ul>
  );
}
