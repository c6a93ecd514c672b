//! The rules of Water Sort, with no I/O and no clock.
//!
//! A [`Puzzle`] is a starting [`Board`] and its [`Rules`]. The rules are data, and
//! [`Puzzle::judge`] is their one interpreter. A [`Game`] is one player's progress through a
//! puzzle, with undo, restart and a score.
//!
//! ```
//! use decant_engine::{Board, Game, Pour, Puzzle, Rules};
//!
//! let board = Board::from_colors(&[vec![0, 1], vec![1, 0], vec![]])?;
//! let mut game = Game::new(Puzzle::new(2, board, Rules::default())?);
//! for (from, to) in [(0, 2), (1, 0), (1, 2)] {
//!     game.pour(Pour::new(from, to))?;
//! }
//! assert!(game.is_won());
//! assert_eq!(game.score(3, 0).total, 270);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]

mod board;
mod color;
mod game;
mod judge;
mod kind;
mod pour;
mod puzzle;
mod rules;
mod score;
mod tube;
mod validate;

pub use board::Board;
pub use color::Color;
pub use game::Game;
pub use judge::{Combo, Position};
pub use kind::{Category, Difficulty, UnknownName, Variation};
pub use pour::{Action, Illegal, Pour, Transfer};
pub use puzzle::Puzzle;
pub use rules::{Goal, PourRule, Rules, TubeRule};
pub use score::Score;
pub use tube::{Tube, Unit};
pub use validate::InvalidPuzzle;

/// The most units in a tube: with its length, a tube then packs into 64 bits.
pub const MAX_CAPACITY: usize = 15;

/// The most tubes on a board: twice the palette.
pub const MAX_TUBES: usize = 32;
