//! The solver's answers.

use decant_engine::Pour;

use crate::Limit;

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// No solution is shorter than this one.
    Solved(Solution),
    /// It is proven that no line of pours wins, within the move limit if there is one.
    Unsolvable,
    /// The search was stopped. The puzzle may or may not be solvable.
    LimitReached(Limit),
    /// This copy of the board lacks the colours of its hidden units, so there is nothing to solve.
    ColorsUnknown,
}

impl Outcome {
    /// The solution, or `None` if there is proven to be none, or why neither is known.
    ///
    /// ```
    /// use decant_engine::{Board, Puzzle, Rules};
    /// use decant_solver::{Limits, solve};
    ///
    /// let no_room = Puzzle::new(2, Board::from_colors(&[[0, 1], [1, 0]])?, Rules::default())?;
    /// assert_eq!(solve(&no_room, &Limits::default()).into_result()?, None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn into_result(self) -> Result<Option<Solution>, Undecided> {
        match self {
            Self::Solved(solution) => Ok(Some(solution)),
            Self::Unsolvable => Ok(None),
            Self::LimitReached(limit) => Err(limit.into()),
            Self::ColorsUnknown => Err(Undecided::ColorsUnknown),
        }
    }
}

/// A shortest line of pours that wins. It is empty if the game is won already.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution(pub(crate) Vec<Pour>);

impl Solution {
    /// The pours, in order.
    pub fn pours(&self) -> &[Pour] {
        &self.0
    }

    /// The pours, in order, to keep.
    pub fn into_pours(self) -> Vec<Pour> {
        self.0
    }

    /// A best pour to make now.
    pub fn next_pour(&self) -> Option<Pour> {
        self.0.first().copied()
    }

    /// How many pours it takes. From the start of a puzzle, this is its par.
    pub fn distance(&self) -> u32 {
        self.0.len() as u32
    }
}

/// Why a question about a game has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Undecided {
    /// The search was stopped.
    #[error(transparent)]
    LimitReached(#[from] Limit),
    /// This copy of the board lacks the colours of its hidden units.
    #[error("the colours of the hidden units aren't known")]
    ColorsUnknown,
}
