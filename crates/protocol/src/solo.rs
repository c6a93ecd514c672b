//! Starting the games that one client plays alone.

use bon::Builder;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{ChallengeId, ChallengeKind, GameKind, PowerUp, PuzzleId, RaceId, Seat, is_default};

/// A challenge to attempt.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Builder)]
#[schemars(inline)]
#[non_exhaustive]
pub struct StartChallenge {
    /// Tubes if left out.
    #[serde(default, skip_serializing_if = "is_default")]
    #[builder(default)]
    pub game: GameKind,
    /// Daily or weekly.
    pub kind: ChallengeKind,
    /// The current one if left out. A daily of the last seven days is played from the archive.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<ChallengeId>,
}

/// A campaign level to play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Builder)]
#[schemars(inline)]
#[non_exhaustive]
pub struct StartLevel {
    /// From 1.
    pub level: u32,
}

/// A puzzle of the library to play alone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Builder)]
#[schemars(inline)]
#[non_exhaustive]
pub struct StartPuzzle {
    /// Which.
    pub id: PuzzleId,
}

/// A replay to race against. You take seat 0, and the ghost seat 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Builder)]
#[schemars(inline)]
#[non_exhaustive]
pub struct StartGhost {
    /// Any replay that you may see.
    pub replay: RaceId,
    /// Whose run in it. The winner's if left out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seat: Option<Seat>,
}

/// A power-up to spend.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Builder)]
#[schemars(inline)]
#[non_exhaustive]
pub struct UsePowerUp {
    /// Which.
    pub kind: PowerUp,
}
