//! What rooms need of Blocks beyond its engine.

mod resemblance;

use decant_engine::Point;
use decant_engine::blocks::{Clear, Game, Goal, Place, Puzzle, Rules};
use decant_protocol::{Refusal, Task, TaskGoal, TaskNote};
use decant_solver::blocks::{Recipe, hint_knowing, reason};
use decant_solver::{DealError, Limits};
use serde::{Deserialize, Serialize};

use super::{Advice, Explanation, NoDeal, hopeless, no_hint};

/// A puzzle with its exact par.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deal {
    pub puzzle: Puzzle,
    /// One shortest solution.
    pub solution: Vec<Place>,
}

impl Deal {
    pub(super) fn new(recipe: Recipe, seed: &str) -> Result<Self, DealError> {
        let deal = decant_solver::blocks::deal(recipe, seed)?;
        Ok(Self { puzzle: deal.puzzle, solution: deal.solution })
    }

    pub(super) fn solve(puzzle: &Puzzle, limits: &Limits) -> Result<Self, NoDeal> {
        let found = decant_solver::blocks::solve(puzzle, limits).into_result();
        let solution = found.map_err(NoDeal::TooHard)?.ok_or(NoDeal::Unsolvable)?;
        Ok(Self { puzzle: puzzle.clone(), solution })
    }

    pub(super) fn board_bytes(&self) -> usize {
        const FIELDS: &str =
            r#""grid":[],"placed":[],"progress":{"left":200,"wall_hits":200,"total":200},"#;
        let (board, pieces) = (self.puzzle.board(), self.puzzle.pieces().len());
        FIELDS.len() + board.rows() * (board.cols() + r#""","#.len()) + pieces * "31,".len()
    }
}

pub(super) fn advise(
    game: &Game,
    dealt: Option<&Deal>,
    limits: &Limits,
) -> Result<Advice, Refusal> {
    let own = dealt.filter(|dealt| dealt.puzzle == *game.puzzle());
    let solution = own.map_or(&[][..], |dealt| &dealt.solution);
    let hint = hint_knowing(game, solution, limits).map_err(no_hint)?.ok_or_else(hopeless)?;
    Ok(Advice {
        place: hint.place,
        point: hint.point,
        take_back: hint.take_back,
        pours_left: hint.moves_left,
        ..Advice::default()
    })
}

pub(super) fn explain(game: &Game, advice: &Advice) -> Option<Explanation> {
    let (place, point) = advice.place.zip(advice.point.clone())?;
    Some(Explanation {
        color: game.puzzle().pieces().get(place.piece)?.color,
        reason: reason(game.puzzle().rules(), place, &point),
        completes: matches!(point, Point::Clears { .. }),
        point,
    })
}

/// What a challenge's card tells of its rules.
pub(super) fn task(rules: &Rules) -> Task {
    let (goal, color, count) = match rules.goal {
        Goal::Clear => (TaskGoal::Clear, None, None),
        Goal::Fill => (TaskGoal::Fill, None, None),
        Goal::Stars => (TaskGoal::Stars, None, None),
        Goal::Color(color) => (TaskGoal::Color, Some(color), None),
        Goal::Lines(lines) => (TaskGoal::Lines, None, Some(lines)),
        Goal::Waves(waves) => (TaskGoal::Waves, None, Some(waves)),
        Goal::Pattern(_) => (TaskGoal::Pattern, None, None),
    };
    let run = if let Clear::Match(run) = rules.clear { Some(run) } else { None };
    let notes = [
        (run.is_some_and(|run| run.diagonal), TaskNote::Diagonal),
        (rules.clear == Clear::None, TaskNote::NothingClears),
        (rules.gravity, TaskNote::Gravity),
    ];
    Task::builder()
        .goal(goal)
        .maybe_color(color)
        .maybe_count(count)
        .maybe_move_limit(rules.move_limit)
        .maybe_keep(rules.keep)
        .maybe_slots(rules.slots)
        .maybe_run(run.map(|run| run.len))
        .notes(notes.into_iter().filter_map(|(applies, note)| applies.then_some(note)).collect())
        .build()
}
