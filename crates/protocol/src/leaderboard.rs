//! A challenge's leaderboard, over HTTP and over the socket alike.

use bon::Builder;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Badge, ChallengeId, ChallengeKind, GameKind, PlayerId, RaceId, is_default};

/// Which of a challenge's boards. Each is ordered by time, then moves, then who was earlier.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    JsonSchema,
)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum BoardKind {
    /// Each player's fastest attempt.
    #[default]
    Best,
    /// The time from first sight to the first solve, across resets, with no hint.
    First,
    /// The fastest attempt before any hint.
    Unhinted,
}

/// A leaderboard to follow, in place of any followed before.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema, Builder)]
#[schemars(inline)]
#[non_exhaustive]
pub struct WatchLeaderboard {
    /// Tubes if left out.
    #[serde(default, skip_serializing_if = "is_default")]
    #[builder(default)]
    pub game: GameKind,
    /// Daily or weekly.
    pub kind: ChallengeKind,
    /// Which day or week. If left out it is the current one, and rolls over.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<ChallengeId>,
    /// `best` if left out.
    #[serde(default, skip_serializing_if = "is_default")]
    #[builder(default)]
    pub board: BoardKind,
    /// The declared bots' board, not the people's.
    #[serde(default, skip_serializing_if = "is_default")]
    #[builder(default)]
    pub bots: bool,
}

/// Part of a leaderboard.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Builder)]
#[schemars(inline)]
#[non_exhaustive]
pub struct Leaderboard {
    /// Tubes if left out.
    #[serde(default, skip_serializing_if = "is_default")]
    #[builder(default)]
    pub game: GameKind,
    /// Daily or weekly.
    pub kind: ChallengeKind,
    /// Which day or week.
    pub id: ChallengeId,
    /// Which of its boards.
    pub board: BoardKind,
    /// How many are on the whole board.
    pub total: u64,
    /// In order of rank.
    pub entries: Vec<LeaderboardEntry>,
    /// What a weekly pays, highest tier first. Empty for a daily.
    pub tiers: Vec<Tier>,
    /// The board whose ranks the tiers go by. Null for a daily.
    pub paying_board: Option<BoardKind>,
    /// The caller's own row, if they sent a token and have one.
    pub you: Option<LeaderboardEntry>,
}

/// One player's row.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct LeaderboardEntry {
    /// From 1, on the whole board.
    pub rank: u64,
    /// The player.
    pub id: PlayerId,
    /// Their name now.
    pub name: String,
    /// Their time.
    pub time_ms: u64,
    /// Their moves.
    pub moves: u32,
    /// Their stars.
    pub stars: u8,
    /// The hints that they had taken on this challenge.
    pub hints: u32,
    /// The run's replay.
    pub replay: RaceId,
    /// On a weekly, the coins that they would earn if it ended now.
    pub reward: Option<u32>,
}

/// What a weekly pays down to some rank.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct Tier {
    /// The last rank in it. Null for the tier of everyone who made an attempt.
    pub last_rank: Option<u64>,
    /// Its coins.
    pub coins: u32,
    /// Its badge, if any.
    pub badge: Option<Badge>,
}
