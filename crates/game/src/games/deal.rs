//! A puzzle of either game, with and without its par.

use decant_engine::{Category, Difficulty, Variation};
use decant_protocol::{OwnPuzzle, PuzzleData};
use decant_solver::{DealError, Limit, Limits, Recipe};
use serde::{Deserialize, Serialize};

use super::{GameKind, tubes};

/// A puzzle that is well formed, and may have no solution.
#[derive(Clone, Debug, PartialEq)]
pub enum Puzzle {
    Tubes(decant_engine::Puzzle),
}

/// A puzzle with its exact par.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Deal {
    Tubes(tubes::Deal),
}

/// Why a puzzle can't be raced.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum NoDeal {
    #[error("it is already solved")]
    AlreadySolved,
    #[error("that puzzle is unsolvable")]
    Unsolvable,
    #[error("its par can't be worked out: {0}")]
    TooHard(Limit),
    #[error("give every colour: the server hides them")]
    Incomplete,
}

impl Puzzle {
    /// Works out its par, if a host may bring it.
    pub fn deal(&self, limits: &Limits) -> Result<Deal, NoDeal> {
        match self {
            Self::Tubes(puzzle) => tubes::Deal::solve(puzzle, limits).map(Deal::Tubes),
        }
    }
}

impl Deal {
    /// A fresh one for a race.
    pub fn race(
        difficulty: Difficulty,
        variation: Variation,
        seed: &str,
    ) -> Result<Self, DealError> {
        Self::tubes(&Recipe::race(difficulty, variation), seed)
    }

    /// A daily's in a category, or without one a weekly's.
    pub fn challenge(
        game: GameKind,
        category: Option<Category>,
        seed: &str,
    ) -> Result<Self, DealError> {
        match game {
            GameKind::Tubes => {
                Self::tubes(&category.map_or_else(Recipe::weekly, Recipe::category), seed)
            }
        }
    }

    pub fn level(level: u32) -> Result<Self, DealError> {
        decant_solver::deal_level(level).map(|deal| Self::Tubes(deal.into()))
    }

    /// Another of a level's size. `None` if there is no such level, or none can be dealt.
    pub fn shuffle(level: u32, seed: &str) -> Option<Self> {
        Self::tubes(&Recipe::level(level).ok()?, seed).ok()
    }

    pub fn par(&self) -> u32 {
        match self {
            Self::Tubes(deal) => deal.solution.len() as u32,
        }
    }

    /// The time limit in its own rules.
    pub fn time_limit_ms(&self) -> Option<u64> {
        match self {
            Self::Tubes(deal) => deal.puzzle.rules().time_limit_ms,
        }
    }

    /// What to do, in a sentence or two.
    pub fn objective(&self) -> String {
        match self {
            Self::Tubes(deal) => tubes::objective(deal.puzzle.rules()),
        }
    }

    /// As a racer may see it.
    pub fn shown(&self) -> PuzzleData {
        match self {
            Self::Tubes(deal) => PuzzleData::new(&deal.puzzle.seen_by_player(), Some(self.par())),
        }
    }

    /// With nothing hidden.
    pub fn revealed(&self) -> PuzzleData {
        match self {
            Self::Tubes(deal) => PuzzleData::new(&deal.puzzle, Some(self.par())),
        }
    }

    /// What a lobby may know of it.
    pub fn summary(&self) -> OwnPuzzle {
        match self {
            Self::Tubes(deal) => {
                let summary = OwnPuzzle::builder().tubes(deal.puzzle.board().tubes().len());
                summary.colors(deal.puzzle.colors()).par(self.par()).build()
            }
        }
    }

    /// The most bytes that one racer's board takes in a snapshot.
    pub fn board_bytes(&self) -> usize {
        match self {
            Self::Tubes(deal) => deal.board_bytes(),
        }
    }

    /// Whether solving a puzzle would give this one's solution away.
    pub fn resembles(&self, puzzle: &Puzzle) -> bool {
        match (self, puzzle) {
            (Self::Tubes(deal), Puzzle::Tubes(puzzle)) => deal.resembles(puzzle),
        }
    }

    fn tubes(recipe: &Recipe, seed: &str) -> Result<Self, DealError> {
        decant_solver::deal(recipe, seed).map(|deal| Self::Tubes(deal.into()))
    }
}
