//! What a finished game earned one player.

use bon::Builder;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::PowerUps;

/// What a finished game earned one player.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Outcome {
    /// Added to the profile's score: the game's score with the streak multiplier.
    pub points: u64,
    /// Experience, any first-try bonus included.
    pub xp: u32,
    /// Coins, the streak's included.
    pub coins: u32,
    /// The part of `coins` that the streak and its milestones earned.
    pub streak_coins: u32,
    /// After solving the day's daily, the streak in days.
    pub streak: Option<u32>,
    /// Whether the first-try bonus was earned.
    pub first_try: bool,
    /// Whether it beat the player's best on this challenge, level or puzzle.
    pub new_best: bool,
    /// Badges earned for the first time.
    pub badges: Vec<Badge>,
    /// Power-ups earned.
    pub power_ups: PowerUps,
    /// The ids of cosmetics unlocked.
    pub unlocked: Vec<String>,
    /// The player's rank on the challenge's `best` board, or on the puzzle's.
    pub rank: Option<u64>,
    /// How many that board held.
    pub total: Option<u64>,
    /// Why a solved challenge or puzzle isn't on the boards, if it isn't.
    pub unranked: Option<Unranked>,
    /// In a rated race, what became of the rating.
    pub rating: Option<RatingChange>,
}

/// Why a solved challenge or puzzle isn't on the boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Unranked {
    /// It was played from the archive.
    Archive,
    /// The player gave up ranking on it.
    GaveUp,
    /// It was implausibly fast, and waits for the operator's review.
    Held,
    /// The player made the puzzle, or met it before it was the daily.
    Seen,
    /// It was implausibly fast, on a puzzle of the library, where nobody reviews it.
    TooFast,
    /// A reason that this version doesn't know.
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}

/// A rating before and after a race.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct RatingChange {
    /// Before.
    pub before: i32,
    /// After.
    pub after: i32,
    /// Whether it still rests on too few races to be on the leaderboard.
    pub provisional: bool,
}

/// A lasting award.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Badge {
    /// Solved a challenge at the first attempt.
    FirstTry,
    /// A streak of 7 days.
    WeekWarrior,
    /// A streak of 30 days.
    MonthMaster,
    /// A streak of 100 days.
    CenturySolver,
    /// The top tier of a weekly.
    WeeklyChampion,
    /// The second tier of a weekly.
    WeeklyElite,
    /// The third tier of a weekly.
    WeeklyAchiever,
    /// Published a puzzle.
    PuzzleCreator,
    /// Made a week's featured puzzle.
    FeaturedCreator,
    /// A badge that this version doesn't know.
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}
