// Tubes with no room: in a replay, the lesson or a trial.

import type { Pour, TubesPuzzle } from "decant-client/protocol/server";
import { act, type Action, type Game, type Illegal, newGame } from "decant-client/tubes";
import type { LineMove, LocalKit, ReplayAction } from "../games/kit";
import { t } from "../text/translate";
import { Board } from "./board/Board";
import { labelTop } from "./board/layout";
import { SAMPLE, SOLUTION } from "./board/sample";
import { describeContents, labelTube } from "./describe";
import { kit } from "./kit";

export const localKit: LocalKit<Game, { pour: Pour }, Illegal, TubesPuzzle> = {
  ...kit,
  deal,
  act: actAndUncover,
  lineOf: ({ line }) => line.map(({ pour }) => pour),
  eventOf: ([from = 0, to = 0]) => ({ type: "pour", from, to }),
  follow,
  describeMove,
  ReplayBoard,
  lesson: {
    puzzle: SAMPLE,
    moves: SOLUTION.map((pour) => ({ pour })),
    instruction: (step) => t("lesson-step", { step }),
    conclusion: () => t("lesson-done"),
  },
};

function describeMove([from = 0, to = 0]: LineMove): string {
  return t("replay-move", { from: from + 1, to: to + 1 });
}

function follow(game: Game, event: ReplayAction): [Game, string] | null {
  switch (event.type) {
    case "pour": {
      const pour: Pour = [event.from, event.to];
      const next = actAndUncover(game, { pour });
      return [
        typeof next === "string" ? game : next,
        t("replay-poured", { move: describeMove(pour) }),
      ];
    }
    case "extra_tube":
      return [widen(game, game.tubes.length + 1), t("replay-extra-tube")];
    case "shuffle":
      if (event.puzzle.game === "blocks") return null;
      return [
        { ...widen(deal(event.puzzle), game.tubes.length), pours: game.pours },
        t("replay-shuffle"),
      ];
    default:
      return null;
  }
}

/** The puzzle has every colour. Its player doesn't, and a pour moves only what they can see. */
function deal(puzzle: TubesPuzzle): Game {
  const covered = puzzle.tubes.map((tube) => tube.map(() => null));
  return uncover({ ...newGame(puzzle), tubes: puzzle.rules?.hidden ? covered : puzzle.tubes });
}

function actAndUncover(game: Game, action: Action): Game | Illegal {
  const next = act(game, action);
  return typeof next === "string" ? next : uncover(next);
}

/** Shows each unit that is on top. One that is still hidden lies where it was dealt. */
function uncover(game: Game): Game {
  const { rules, tubes: dealt } = game.puzzle;
  if (!rules?.hidden) return game;
  const tubes = game.tubes.map((tube, index) =>
    tube.at(-1) === null ? tube.with(-1, dealt[index]?.[tube.length - 1] ?? null) : tube,
  );
  return { ...game, tubes };
}

function widen(game: Game, count: number): Game {
  const more = Array.from({ length: count - game.tubes.length }, () => []);
  const puzzle = { ...game.puzzle, tubes: [...game.puzzle.tubes, ...more] };
  return { ...game, puzzle, tubes: [...game.tubes, ...more] };
}

function ReplayBoard({ game }: { game: Game }) {
  const contents = game.tubes.map((tube, index) => labelTube(index, describeContents(tube)));
  return (
    <div role="img" aria-label={contents.join("; ")}>
      <Board puzzle={game.puzzle} tubes={game.tubes}>
        {({ slots }) =>
          slots.map((slot, index) => (
            <span key={index} className="tube" style={slot.target}>
              <span className="tube-label" style={{ top: labelTop(slot) }}>
                <span className="tube-number" data-number={index + 1} />
              </span>
            </span>
          ))
        }
      </Board>
    </div>
  );
}
