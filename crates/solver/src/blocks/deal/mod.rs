//! The generator: from a recipe and a seed to a puzzle on 8 by 8, with its exact par.
//!
//! Every recipe draws candidates until one is proven solvable and fits. There is no fallback.

mod backwards;
mod cascades;
mod forms;
mod forwards;
mod sketch;

use std::ops::RangeInclusive;

use decant_engine::blocks::{Place, Puzzle};
use decant_engine::{Category, Difficulty};

use super::careless;
use super::search::{Model, Search};
use crate::dice::Dice;
use crate::limits::Budget;
use crate::{DealError, Estimate, Limits};

/// Candidates before giving up. It is far above what any recipe needs, and only makes dealing end.
const MAX_CANDIDATES: u32 = 200_000;

/// A daily's candidate is dropped if its search passes this many states, which keeps its hints
/// quick too. It is a count, not a time or a size, so that every machine drops the same ones.
const DAILY_STATES: u64 = 10_000;

/// The same for a race, for which players are waiting.
const RACE_STATES: u64 = 1_200;

/// The same for the weekly, which is dealt seldom.
const WEEKLY_STATES: u64 = 40_000;

/// Careless games played on each candidate.
const TRIAL_PLAYOUTS: u32 = 40;

/// Enough for a standard error of at most 1.6 percentage points.
const PLAYOUTS: u32 = 1000;

/// A kind of puzzle to deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Recipe {
    /// A race: clear the board under the default rules.
    Race(Difficulty),
    /// A daily challenge.
    Daily(Category),
    /// The weekly challenge.
    Weekly,
}

/// A puzzle that is proven solvable.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deal {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// The fewest moves that win.
    pub par: u32,
    /// One way to win in `par` moves.
    pub solution: Vec<Place>,
}

impl Deal {
    /// How often a player who looks only one move ahead, and never undoes, wins it. Working this
    /// out can take many times as long as dealing did.
    pub fn difficulty(&self) -> Estimate {
        careless::estimate(&self.puzzle, PLAYOUTS)
    }
}

/// Deals a puzzle. One recipe and seed give the same puzzle on every platform.
///
/// ```
/// use decant_engine::Category;
/// use decant_solver::blocks::{Recipe, deal};
///
/// let recipe = Recipe::Daily(Category::PerfectFit);
/// let first = deal(recipe, "spring")?;
/// assert_eq!(first.par as usize, first.puzzle.pieces().len());
/// assert_eq!(first, deal(recipe, "spring")?);
/// assert_ne!(first, deal(recipe, "autumn")?);
/// # Ok::<(), decant_solver::DealError>(())
/// ```
pub fn deal(recipe: Recipe, seed: &str) -> Result<Deal, DealError> {
    let name = match recipe {
        Recipe::Race(difficulty) => difficulty.name(),
        Recipe::Daily(category) => category.name(),
        Recipe::Weekly => "weekly",
    };
    let dice = &mut Dice::new(&format!("blocks {name}"), seed.as_bytes());
    let draw = |_| match recipe {
        Recipe::Race(difficulty) => backwards::race(difficulty, dice),
        Recipe::Daily(Category::ClearInOne) => cascades::clear_in_one(dice),
        Recipe::Daily(Category::PerfectFit) => backwards::perfect_fit(dice),
        Recipe::Daily(Category::ChainReaction) => cascades::chain_reaction(dice),
        Recipe::Daily(Category::Restricted) => forwards::restricted(dice),
        Recipe::Daily(Category::ColorMatch) => forwards::color_match(dice),
        Recipe::Daily(Category::Pattern) => backwards::pattern(dice),
        Recipe::Daily(Category::MinimumMoves) => backwards::minimum_moves(dice),
        Recipe::Daily(Category::BlockBreaker) => forwards::block_breaker(dice),
        Recipe::Daily(_) => None,
        Recipe::Weekly => backwards::weekly(dice),
    };
    (0..MAX_CANDIDATES).find_map(draw).ok_or(DealError::NotFound)
}

/// What a recipe asks of a candidate.
struct Demands {
    par: RangeInclusive<usize>,
    /// How many in a hundred careless games are won.
    careless: RangeInclusive<u32>,
    states: u64,
}

impl Demands {
    fn daily(par: RangeInclusive<usize>) -> Self {
        Self { par, careless: 0..=10, states: DAILY_STATES }
    }

    fn check(&self, puzzle: Puzzle) -> Option<Deal> {
        // No search need go deeper than the highest par that would do.
        let solution = shortest(&puzzle, *self.par.end() as u32, self.states)?;
        self.par.contains(&solution.len()).then_some(())?;
        let percent = careless::estimate(&puzzle, TRIAL_PLAYOUTS).wins * 100 / TRIAL_PLAYOUTS;
        let par = solution.len() as u32;
        self.careless.contains(&percent).then_some(Deal { puzzle, par, solution })
    }
}

/// A shortest solution of at most `moves`, if one is found within that many states.
fn shortest(puzzle: &Puzzle, moves: u32, states: u64) -> Option<Vec<Place>> {
    let (model, limits) = (Model::new(puzzle), Limits::default().with_max_states(states));
    Search::new(&model, Budget::new(&limits)).shortest(&puzzle.start(), Some(moves)).ok()?
}
