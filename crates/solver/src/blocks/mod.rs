//! Solving, dealing and playing Blocks.
//!
//! ```
//! use decant_engine::Difficulty;
//! use decant_engine::blocks::Game;
//! use decant_solver::Limits;
//! use decant_solver::blocks::{Recipe, deal, hint};
//!
//! let deal = deal(Recipe::Race(Difficulty::Medium), "any text")?;
//! let mut game = Game::new(deal.puzzle);
//! while let Some(place) = hint(&game, &Limits::default())?.and_then(|hint| hint.place) {
//!     game.place(place)?;
//! }
//! assert!(game.is_won());
//! assert_eq!(game.moves(), deal.par);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bot;
mod careless;
mod deal;
mod hint;
mod reason;
mod search;
mod solve;

pub use bot::{Bot, Turn};
pub use careless::estimate;
pub use deal::{Deal, Recipe, deal};
pub use hint::{Hint, hint, hint_knowing};
pub use reason::reason;
pub use solve::{Outcome, solve, solve_from};
