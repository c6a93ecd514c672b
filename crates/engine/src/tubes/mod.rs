//! Water Sort.

mod board;
mod color;
mod game;
mod judge;
mod match_table;
mod pour;
mod puzzle;
mod rules;
mod tube;
mod validate;

pub use board::Board;
pub use color::Color;
pub use game::Game;
pub use judge::Position;
pub use match_table::MatchTable;
pub use pour::{Action, Illegal, Pour, Transfer};
pub use puzzle::Puzzle;
pub use rules::{Goal, PourRule, Rules, TubeRule};
pub use tube::{Tube, Unit};
pub use validate::InvalidPuzzle;

/// The most units in a tube: with its length, a tube then packs into 64 bits.
pub const MAX_CAPACITY: usize = 15;

/// The most tubes on a board: twice the palette.
pub const MAX_TUBES: usize = 32;
