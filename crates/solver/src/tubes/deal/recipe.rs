//! The kinds of puzzle that can be dealt, and their sizes.

use decant_engine::{Category, Color, Difficulty, MAX_TUBES, Variation};

use super::race::Race;

/// A kind and size of puzzle, for [`deal`](crate::deal()).
///
/// ```
/// use decant_engine::{Category, Difficulty, Variation};
/// use decant_solver::{InvalidRecipe, Recipe, deal};
///
/// let hard = Recipe::race(Difficulty::Hard, Variation::Mystery);
/// assert_eq!(hard, Recipe::variation(Variation::Mystery, 9)?);
/// assert_eq!(Recipe::level(140)?, Recipe::classic(10, 1)?);
/// assert_eq!(Recipe::classic(17, 2), Err(InvalidRecipe::Colors { colors: 17, fewest: 2 }));
///
/// let daily = deal(&Recipe::category(Category::MinimumMoves), "20261225")?;
/// assert_eq!(daily.puzzle.rules().move_limit, Some(daily.par));
/// # Ok::<(), decant_solver::DealError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Recipe(pub(super) Plan);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Plan {
    Race(Race),
    Daily(Category),
    Weekly,
}

/// A size of puzzle that can't be dealt.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message is its description")]
pub enum InvalidRecipe {
    #[error("the number of colours is {colors}, and must be {fewest} to {}", Color::COUNT)]
    Colors { colors: usize, fewest: usize },
    #[error("the number of empty tubes is {empty}, and must be 1 to {most}")]
    EmptyTubes { empty: usize, most: usize },
    #[error("there is no level 0: levels count from 1")]
    LevelZero,
}

impl Recipe {
    /// A shuffle under the classic rules, with 2 to 16 colours and at least one empty tube.
    pub fn classic(colors: usize, empty: usize) -> Result<Self, InvalidRecipe> {
        Self::checked(Race { variation: Variation::Classic, colors, empty })
    }

    /// A race: 4, 6, 9 or 12 colours by difficulty, and two empty tubes.
    pub fn race(difficulty: Difficulty, variation: Variation) -> Self {
        let colors = match difficulty {
            Difficulty::Easy => 4,
            Difficulty::Medium => 6,
            Difficulty::Hard => 9,
            _ => 12,
        };
        Self(Plan::Race(Race { variation, colors, empty: 2 }))
    }

    /// A variation with two empty tubes and up to 16 colours. Locked tubes need at least 3.
    pub fn variation(variation: Variation, colors: usize) -> Result<Self, InvalidRecipe> {
        Self::checked(Race { variation, colors, empty: 2 })
    }

    /// The size of a campaign level, counted from 1. For the level's own puzzle, see
    /// [`deal_level`](crate::deal_level).
    pub fn level(level: u32) -> Result<Self, InvalidRecipe> {
        let colors = match level {
            0 => return Err(InvalidRecipe::LevelZero),
            1..=3 => 3,
            4..=10 => 4,
            11..=20 => 5,
            21..=35 => 6,
            36..=55 => 7,
            56..=80 => 8,
            81..=110 => 9,
            111..=150 => 10,
            151..=200 => 11 + (level as usize - 151) / 10,
            201.. => 16,
        };
        Self::classic(colors, if matches!(level, 131..=150 | 181..) { 1 } else { 2 })
    }

    /// A daily challenge, sized for five minutes.
    pub fn category(category: Category) -> Self {
        Self(Plan::Daily(category))
    }

    /// The weekly challenge: a par of 35 or more, with two of restricted tubes, a colour to
    /// complete first, and a locked tube.
    pub fn weekly() -> Self {
        Self(Plan::Weekly)
    }

    fn checked(race: Race) -> Result<Self, InvalidRecipe> {
        let Race { variation, colors, empty } = race;
        // A lock needs a whole colour outside it, and a mixed tube inside.
        let fewest = if variation == Variation::LockedTubes { 3 } else { 2 };
        if !(fewest..=Color::COUNT).contains(&colors) {
            return Err(InvalidRecipe::Colors { colors, fewest });
        }
        let most = MAX_TUBES - colors;
        if !(1..=most).contains(&empty) {
            return Err(InvalidRecipe::EmptyTubes { empty, most });
        }
        Ok(Self(Plan::Race(race)))
    }
}
