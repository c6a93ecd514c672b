//! Containers to write games on: a [`Grid`] of cells, and a row of [`Slots`].
//!
//! Each keeps only which item is where. Counts, rows, matches and the like are worked out when
//! asked for, so they can't disagree with it. An operation that fails changes nothing.
//!
//! Four-in-a-row takes a few lines:
//!
//! ```
//! use decant_engine::containers::{Direction, Grid, GridError, Slots};
//!
//! /// Drops a disc into a column, and says whether it wins.
//! fn play(board: &mut Grid<char>, disc: char, col: usize) -> Result<bool, GridError> {
//!     board.place((0, col), disc)?;
//!     board.apply_gravity(|_| true);
//!     Ok(!board.find_matches(4, Direction::ALL, |&disc| Some(disc)).is_empty())
//! }
//!
//! let (mut board, mut players) = (Grid::new(6, 7), Slots::from_iter(['R', 'Y']));
//! for (turn, col) in [3, 3, 4, 4, 5, 5, 6].into_iter().enumerate() {
//!     let disc = *players.select(turn % 2)?;
//!     assert_eq!(play(&mut board, disc, col)?, turn == 6);
//! }
//! assert_eq!(players.selected_item(), Some(&'R'));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod grid;
mod matches;
mod slots;

pub use grid::{Cell, Fall, Grid, GridError};
pub use matches::{Direction, Line};
pub use slots::{SlotError, Slots};
