//! What rooms need of Water Sort beyond its engine.

mod advice;
mod match_rule;
mod resemblance;
mod task;

use decant_engine::{Game, Pour, Puzzle};
use decant_solver::{Limits, Outcome};
use serde::{Deserialize, Serialize};

pub(super) use self::advice::{advise, explain};
pub use self::match_rule::checked;
pub(super) use self::task::task;
use super::NoDeal;

/// A puzzle with its exact par.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deal {
    pub puzzle: Puzzle,
    /// One shortest solution.
    pub solution: Vec<Pour>,
}

impl Deal {
    pub(super) fn solve(puzzle: &Puzzle, limits: &Limits) -> Result<Self, NoDeal> {
        match decant_solver::solve(puzzle, limits) {
            Outcome::Solved(solution) if solution.distance() == 0 => Err(NoDeal::AlreadySolved),
            Outcome::Solved(solution) => {
                Ok(Self { puzzle: puzzle.clone(), solution: solution.into_pours() })
            }
            Outcome::Unsolvable => Err(NoDeal::Unsolvable),
            Outcome::LimitReached(limit) => Err(NoDeal::TooHard(limit)),
            Outcome::ColorsUnknown => Err(NoDeal::Incomplete),
        }
    }

    pub(super) fn board_bytes(&self) -> usize {
        let puzzle = &self.puzzle;
        let unit = if puzzle.rules().hidden { "null,".len() } else { "15,".len() };
        puzzle.colors() * puzzle.capacity() * unit + puzzle.board().tubes().len() * "[],".len()
    }
}

impl From<decant_solver::Deal> for Deal {
    fn from(deal: decant_solver::Deal) -> Self {
        Self { puzzle: deal.puzzle, solution: deal.solution }
    }
}

pub(super) fn hidden_units(game: &Game) -> usize {
    let units = game.board().tubes().iter().flat_map(|tube| tube.units());
    units.filter(|unit| unit.visible().is_none()).count()
}

pub(super) fn redeal(game: &mut Game, deal: &Deal) {
    let tubes = game.board().tubes().len();
    game.redeal(deal.puzzle.clone());
    // Extra tubes have been paid for, and stay.
    while game.board().tubes().len() < tubes && game.add_tube().is_ok() {}
}
