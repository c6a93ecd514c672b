//! An exact solver, a seeded generator, and bots, for Water Sort and for Blocks.
//!
//! Water Sort's names are at the root, and [`blocks`] has the same for the second game.
//!
//! [`solve`] gives a shortest solution, a proof that there is none, or the limit that stopped it,
//! under any rules that the engine accepts. [`deal`] turns a [`Recipe`] and a seed into the same
//! puzzle on every platform. A [`Bot`] chooses moves at some [`Skill`].
//!
//! All of it is blocking work for the processor: keep it off threads that serve sockets.
//!
//! ```
//! use decant_engine::{Difficulty, Game, Variation};
//! use decant_solver::{Limits, Outcome, Recipe, deal, solve_from};
//!
//! let deal = deal(&Recipe::race(Difficulty::Medium, Variation::Classic), "any text")?;
//! let mut game = Game::new(deal.puzzle);
//! game.pour(deal.solution[0])?;
//!
//! let Outcome::Solved(rest) = solve_from(&game, &Limits::default()) else { panic!() };
//! assert_eq!(rest.distance(), deal.par - 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]

pub mod blocks;
mod dice;
mod limits;
mod skill;
mod tubes;

pub use limits::{Cancel, Limit, Limits, Progress};
pub use skill::{Skill, UnknownSkill};
pub use tubes::{
    Bot, Deal, DealError, Estimate, InvalidRecipe, Outcome, Recipe, Solution, Turn, Undecided,
    can_win, deal, deal_level, pours_to_take_back, solve, solve_from,
};
