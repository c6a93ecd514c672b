//! The generator: from a recipe and a seed to a puzzle with its exact par.
//!
//! Every recipe draws candidates until one is proven solvable and fits. There is no fallback.

mod challenge;
mod estimate;
mod race;
mod recipe;
mod shuffle;

use decant_engine::{Pour, Puzzle, Rules};

pub use self::estimate::Estimate;
use self::recipe::Plan;
pub use self::recipe::{InvalidRecipe, Recipe};
use crate::dice::Dice;
use crate::{Limits, Outcome, solve};

/// Candidates before giving up. It is far above what any recipe needs, and only makes dealing end.
const MAX_CANDIDATES: u32 = 200_000;

/// A candidate whose search passes this many states is dropped. It is a count, not a time or a
/// size, so that every machine drops the same ones.
const MAX_STATES: u64 = 2_000_000;

/// A puzzle that is proven solvable.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deal {
    /// The puzzle, with the colours of any hidden units: show a player only `seen_by_player`.
    pub puzzle: Puzzle,
    /// The fewest pours that win.
    pub par: u32,
    /// One way to win in `par` pours.
    pub solution: Vec<Pour>,
}

impl Deal {
    /// How easy it is to go wrong. Working this out can take many times as long as dealing did.
    pub fn difficulty(&self) -> Estimate {
        Estimate::of(&self.puzzle, self.par)
    }
}

/// Why no puzzle was dealt.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DealError {
    /// There is no such recipe.
    #[error(transparent)]
    InvalidRecipe(#[from] InvalidRecipe),
    /// No candidate fitted the recipe, within the generator's bound on work.
    #[error("no puzzle of this kind was found with this seed; try another")]
    NotFound,
}

/// Deals a puzzle. One recipe and seed give the same puzzle on every platform.
///
/// ```
/// use decant_solver::{Recipe, deal};
///
/// let recipe = Recipe::classic(5, 2)?;
/// let first = deal(&recipe, "spring")?;
/// assert_eq!(first.solution.len(), first.par as usize);
/// assert_eq!(first, deal(&recipe, "spring")?);
/// assert_ne!(first, deal(&recipe, "autumn")?);
/// # Ok::<(), decant_solver::DealError>(())
/// ```
pub fn deal(recipe: &Recipe, seed: &str) -> Result<Deal, DealError> {
    let mut dice = Dice::new("deal", seed.as_bytes());
    // Chosen once, or the pair that is easiest to deal would crowd out the others.
    let pair = challenge::Pair::draw(&mut Dice::new("weekly", seed.as_bytes()));
    let mut candidates = (0..MAX_CANDIDATES).filter_map(|_| match recipe.0 {
        Plan::Race(race) => race.draw(&mut dice),
        Plan::Daily(category) => challenge::daily(category, &mut dice),
        Plan::Weekly => challenge::weekly(pair, &mut dice),
    });
    let Solved { puzzle, solution } = candidates.next().ok_or(DealError::NotFound)?;
    Ok(Deal { puzzle, par: solution.len() as u32, solution })
}

/// Deals a level of the campaign, counted from 1. It is the same puzzle for everyone, for ever.
///
/// ```
/// let level = decant_solver::deal_level(12)?;
/// assert_eq!(level.puzzle.colors(), 5);
/// # Ok::<(), decant_solver::DealError>(())
/// ```
pub fn deal_level(level: u32) -> Result<Deal, DealError> {
    deal(&Recipe::level(level)?, &format!("level {level}"))
}

/// A candidate with a shortest solution.
struct Solved {
    puzzle: Puzzle,
    solution: Vec<Pour>,
}

impl Solved {
    fn new(puzzle: Puzzle) -> Option<Self> {
        match solve(&puzzle, &limits()) {
            Outcome::Solved(solution) => Some(Self { puzzle, solution: solution.into_pours() }),
            _ => None,
        }
    }

    fn par(&self) -> u32 {
        self.solution.len() as u32
    }

    /// Adds a limit that the solution keeps to.
    fn limited(self, limit: impl FnOnce(&mut Rules, u32)) -> Option<Self> {
        let mut rules = self.puzzle.rules().clone();
        limit(&mut rules, self.par());
        Some(Self { puzzle: with_rules(&self.puzzle, rules)?, ..self })
    }
}

fn with_rules(puzzle: &Puzzle, rules: Rules) -> Option<Puzzle> {
    Puzzle::new(puzzle.capacity(), puzzle.board().clone(), rules).ok()
}

fn limits() -> Limits {
    Limits::default().with_max_states(MAX_STATES)
}
