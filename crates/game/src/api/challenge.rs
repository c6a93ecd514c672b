//! A challenge's start screen, its archive and its solution.

use decant_protocol::{Challenge, LeaderboardEntry, PuzzleData, RaceId, Tier};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::StreakView;
use crate::games::{Deal, LineMove};

/// What may be known of a challenge before starting it.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct ChallengeCard {
    pub challenge: Challenge,
    /// Whether it is the current one, so that a solve ranks.
    pub current: bool,
    /// Whether an attempt may start.
    pub playable: bool,
    /// Whether its solution, reviews and others' replays still need `give_up_ranking`.
    pub open: bool,
    /// Until the next one. 0 for a past challenge.
    pub ends_in_ms: u64,
    /// What a first solve pays now, before bonuses.
    pub xp: u32,
    pub coins: u32,
    /// How many are on the `best` board.
    pub solvers: u64,
    /// The mean of their times.
    pub average_time_ms: Option<u64>,
    pub leader: Option<LeaderboardEntry>,
    /// What a weekly pays, highest tier first.
    pub tiers: Vec<Tier>,
    /// Null without a token, like `rank` and `streak`.
    pub you: Option<YourChallenge>,
    /// The caller's rank on the `best` board.
    pub rank: Option<u64>,
    pub streak: Option<StreakView>,
}

/// A player's progress on one challenge.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct YourChallenge {
    /// Those that have ended.
    pub attempts: u32,
    pub best: Option<BestRun>,
    pub hints: u32,
    pub next_hint_coins: u32,
    pub solution_coins: u32,
    pub gave_up_ranking: bool,
    /// The coins of a weekly's tier, once it is settled.
    pub tier_coins: Option<u32>,
}

/// A player's fastest solve.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct BestRun {
    pub time_ms: u64,
    pub moves: u32,
    pub stars: u8,
    pub replay: RaceId,
}

/// The last seven dailies, latest first.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Archive {
    pub challenges: Vec<ChallengeCard>,
}

/// Asks for something that can't be taken back.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct Confirmation {
    /// Must be true.
    #[schemars(extend("const" = true))]
    pub confirm: bool,
}

/// A challenge's board and one shortest solution.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Solution {
    pub puzzle: PuzzleData,
    pub moves: Vec<LineMove>,
    /// The coins that it cost. It is paid for once.
    pub cost: u32,
}

impl Solution {
    pub fn of(deal: &Deal, cost: u32) -> Self {
        Self { puzzle: deal.revealed(), moves: deal.solution(), cost }
    }
}
