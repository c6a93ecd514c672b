//! Blocks: put pieces on a grid so that lines clear.
//!
//! A [`Puzzle`] is a starting [`Board`], its [`Piece`]s and its [`Rules`]. The rules are data, and
//! [`Puzzle::play`] is their one interpreter. A [`Game`] is one player's progress through a puzzle,
//! with undo, restart and a score.
//!
//! ```
//! use decant_engine::blocks::{Board, Game, Piece, Place, Puzzle, Rules, Shape};
//! use decant_engine::Color;
//!
//! let board = Board::parse(&["1..", "...", "..."])?;
//! let domino = Piece::new(Shape::parse(&["xx"])?, Color::try_from(0)?);
//! let mut game = Game::new(Puzzle::new(board, vec![domino], Rules::default())?);
//! let effect = game.place(Place::new(0, 0, 1))?;
//! assert_eq!(effect.lines(), 1);
//! assert!(game.is_won());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod game;
mod invalid;
mod judge;
mod piece;
mod place;
mod progress;
mod puzzle;
mod rules;

pub use board::{Board, Tile};
pub use game::Game;
pub use invalid::InvalidPuzzle;
pub use judge::Position;
pub use piece::{Piece, Shape};
pub use place::{Action, Effect, Hit, Illegal, Place, Wave};
pub use progress::Progress;
pub use puzzle::Puzzle;
pub use rules::{Clear, Goal, Match, Rules};

/// The fewest rows or columns of a board.
pub const MIN_SIDE: usize = 3;

/// The most rows or columns of a board or a shape: a board's cells then fit in 128 bits.
pub const MAX_SIDE: usize = 10;

/// The most pieces of a puzzle: a set of them then fits in 32 bits.
pub const MAX_PIECES: usize = 32;
