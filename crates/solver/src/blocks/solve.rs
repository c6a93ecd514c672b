//! Shortest solutions.

use decant_engine::blocks::{Game, Place, Puzzle};

use super::search::{Model, Search};
use crate::limits::Budget;
use crate::{Limit, Limits};

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// No solution is shorter than this one. It is empty if the game is won already.
    Solved(Vec<Place>),
    /// It is proven that no line of moves wins, within the move limit if there is one.
    Unsolvable,
    /// The search was stopped. The puzzle may or may not be solvable.
    LimitReached(Limit),
}

impl Outcome {
    /// The solution, or `None` if there is proven to be none, or why neither is known.
    pub fn into_result(self) -> Result<Option<Vec<Place>>, Limit> {
        match self {
            Self::Solved(moves) => Ok(Some(moves)),
            Self::Unsolvable => Ok(None),
            Self::LimitReached(limit) => Err(limit),
        }
    }
}

/// Finds a shortest solution of a puzzle, or proves that there is none.
///
/// ```
/// use decant_engine::blocks::{Place, Puzzle};
/// use decant_solver::Limits;
/// use decant_solver::blocks::{Outcome, solve};
///
/// let json = r#"{"game":"blocks","grid":["1..","...","..."],"pieces":[{"shape":["xx"],"color":0}]}"#;
/// let puzzle: Puzzle = serde_json::from_str(json)?;
/// assert_eq!(solve(&puzzle, &Limits::default()), Outcome::Solved(vec![Place::new(0, 0, 1)]));
/// # Ok::<(), serde_json::Error>(())
/// ```
pub fn solve(puzzle: &Puzzle, limits: &Limits) -> Outcome {
    solve_from(&Game::new(puzzle.clone()), limits)
}

/// Finds a shortest way to finish a game without undo, in the moves that its move limit leaves.
pub fn solve_from(game: &Game, limits: &Limits) -> Outcome {
    if game.is_won() {
        return Outcome::Solved(Vec::new());
    }
    let model = Model::new(game.puzzle());
    match Search::new(&model, Budget::new(limits)).shortest(game.position(), game.moves_left()) {
        Ok(Some(moves)) => Outcome::Solved(moves),
        Ok(None) => Outcome::Unsolvable,
        Err(limit) => Outcome::LimitReached(limit),
    }
}
