//! How a race came out.

use bon::Builder;
use decant_engine::Score;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Outcome, PlayerId, RaceId, Seat};

/// How a race came out. It settles every outstanding command.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Builder)]
#[schemars(inline)]
#[non_exhaustive]
pub struct Results {
    /// The race.
    pub race: RaceId,
    /// Its replay, at `/api/v1/replays/{replay}`.
    pub replay: RaceId,
    /// In order of place.
    pub standings: Vec<Standing>,
    /// What it earned you. Spectators get none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub outcome: Option<Box<Outcome>>,
}

/// How one seat did.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct Standing {
    /// The seat.
    pub seat: Seat,
    /// Its player.
    pub id: PlayerId,
    /// Their name.
    #[serde(default)]
    pub name: String,
    /// From 1. Racers who are level share one, as in 1, 1, 3.
    pub place: u32,
    /// Whether they solved the puzzle.
    pub finished: bool,
    /// How long they took, or null if they didn't finish.
    pub time_ms: Option<u64>,
    /// The moves on their last line.
    pub moves: u32,
    /// 0 if they didn't finish.
    pub score: u32,
    /// 1 to 3, or 0 if they didn't finish.
    pub stars: u8,
    /// Whether they left without finishing.
    #[serde(default)]
    pub forfeited: bool,
    /// Whether they never took part. That places them last, and moves no rating.
    #[serde(default)]
    #[builder(default)]
    pub absent: bool,
    /// The parts of the score, or null if they didn't finish.
    pub breakdown: Option<Score>,
}
