//! Solving, dealing and playing Water Sort.

mod bot;
mod deal;
mod outcome;
mod search;
mod solve;

pub use bot::{Bot, Turn};
pub use deal::{Deal, DealError, Estimate, InvalidRecipe, Recipe, deal, deal_level};
pub use outcome::{Outcome, Solution, Undecided};
pub use solve::{can_win, pours_to_take_back, solve, solve_from};
