//! Daily and weekly challenges, as anyone may know them before starting.

use bon::Builder;
use decant_engine::{Category, Difficulty};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{ChallengeId, GameKind, Task, is_default};

/// How often a challenge changes.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ChallengeKind {
    /// At midnight in the server's time zone.
    Daily,
    /// On Monday at 00:00 UTC.
    Weekly,
}

/// A challenge, without its board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct Challenge {
    /// Tubes if left out. Each game has its own challenges, under the same ids.
    #[serde(default, skip_serializing_if = "is_default")]
    #[builder(default)]
    pub game: GameKind,
    /// Daily or weekly.
    pub kind: ChallengeKind,
    /// Which day or week.
    pub id: ChallengeId,
    /// Its name.
    #[builder(into)]
    pub title: String,
    /// What to do, in a sentence.
    #[builder(into)]
    pub objective: String,
    /// The facts of `objective`. Left out in what an earlier version recorded.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[serde(deserialize_with = "crate::decode::if_known")]
    pub task: Option<Task>,
    /// Null for a weekly, which combines two.
    #[serde(default, deserialize_with = "crate::decode::if_known")]
    pub category: Option<Category>,
    /// How hard it is meant to be.
    pub difficulty: Difficulty,
    /// The fewest moves that solve it.
    pub par: u32,
    /// Solving within this time earns a star.
    pub par_time_ms: u64,
    /// The time that an attempt may take.
    pub limit_ms: u64,
    /// Whether the operator chose its puzzle. Then `title` is theirs, and `category` may be null.
    #[serde(default, skip_serializing_if = "is_default")]
    #[builder(default)]
    pub scheduled: bool,
}
