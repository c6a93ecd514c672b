//! A starting board with its rules, known to be well formed.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::validate::validate;
use crate::{Board, InvalidPuzzle, Position, Rules};

/// A starting board and its rules. Clones share their data.
///
/// It is well formed, but need not be solvable: that is for a solver to say.
///
/// ```
/// use decant_engine::Puzzle;
///
/// let json = r#"{"capacity":2,"tubes":[[0,1],[1,0],[]],"rules":{"pour":"unit"}}"#;
/// let puzzle: Puzzle = serde_json::from_str(json)?;
/// assert_eq!(puzzle.legal_pours(&puzzle.start()).count(), 2);
/// assert_eq!(serde_json::to_string(&puzzle)?, json);
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Parts")]
pub struct Puzzle(Arc<Parts>);

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "a puzzle with `capacity` and `tubes`")]
struct Parts {
    capacity: usize,
    tubes: Board,
    #[serde(default, skip_serializing_if = "Rules::is_classic")]
    rules: Rules,
}

impl Puzzle {
    /// Checks a board against its rules. Every colour must have exactly `capacity` units.
    pub fn new(capacity: usize, board: Board, rules: Rules) -> Result<Self, InvalidPuzzle> {
        let mut tubes = board.revealed();
        validate(capacity, &tubes, &rules)?;
        if rules.hidden {
            tubes = tubes.tubes().iter().map(|tube| tube.covered()).collect();
        }
        Ok(Self(Arc::new(Parts { capacity, tubes, rules })))
    }

    /// The units of each colour, and the size of a tube that has no rule of its own.
    #[inline]
    pub fn capacity(&self) -> usize {
        self.0.capacity
    }

    /// The board as dealt.
    pub fn board(&self) -> &Board {
        &self.0.tubes
    }

    /// Its rules.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.0.rules
    }

    /// How many colours it has.
    pub fn colors(&self) -> usize {
        self.board().units().count() / self.capacity()
    }

    /// The position before any pour.
    pub fn start(&self) -> Position {
        Position::new(self.board().clone())
    }

    /// A copy without its hidden colours, fit to show a player.
    pub fn seen_by_player(&self) -> Self {
        if !self.rules().hidden {
            return self.clone();
        }
        let tubes = self.board().seen_by_player();
        Self(Arc::new(Parts { capacity: self.capacity(), tubes, rules: self.rules().clone() }))
    }
}

impl TryFrom<Parts> for Puzzle {
    type Error = InvalidPuzzle;

    fn try_from(parts: Parts) -> Result<Self, InvalidPuzzle> {
        Self::new(parts.capacity, parts.tubes, parts.rules)
    }
}
