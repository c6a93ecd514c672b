//! What is left of a room's races.

use decant_protocol::{Player, RaceId};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A room's races and its running score.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "History")]
pub struct HistoryView {
    /// The latest 200, latest first.
    pub races: Vec<PastRace>,
    /// In order of rank.
    pub scores: Vec<RunningScore>,
}

/// One of a room's races.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct PastRace {
    pub replay: RaceId,
    /// In milliseconds since 1970.
    pub started_ms: u64,
    /// How many took part.
    pub players: u32,
    /// Those who finished first: none if nobody finished, and several after a dead heat.
    pub winners: Vec<Player>,
}

/// How one player has done over a room's races.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct RunningScore {
    /// From 1. Equal points share one.
    pub rank: u32,
    pub player: Player,
    /// One for each racer beaten, and one for each finish.
    pub points: u32,
    /// Those that they took part in.
    pub races: u32,
    pub wins: u32,
}

/// A race that the player was the host of.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct HostedRace {
    pub replay: RaceId,
    /// The history of its room.
    pub history: RaceId,
    /// In milliseconds since 1970.
    pub started_ms: u64,
    pub players: u32,
}
