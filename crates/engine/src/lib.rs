//! The rules of Water Sort and of Blocks, with no I/O and no clock.
//!
//! Water Sort's names are at the root. The second game is in [`blocks`], and is written on the
//! [`Grid`] and [`Slots`] of [`containers`], on which other games can be written too.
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

pub mod blocks;
pub mod containers;
mod history;
mod kind;
mod point;
mod score;
mod tubes;

pub use containers::{Grid, Slots};
pub use history::Combo;
pub use kind::{Category, Difficulty, UnknownName, Variation};
pub use point::Point;
pub use score::Score;
pub use tubes::{
    Action, Board, Color, Game, Goal, Illegal, InvalidPuzzle, MAX_CAPACITY, MAX_TUBES, MatchTable,
    Position, Pour, PourRule, Puzzle, Rules, Transfer, Tube, TubeRule, Unit,
};
