//! The entries of an event's journal. They hold facts, so folding them needs no luck and no clock.

use decant_protocol::{PlayerId, RaceId};
use serde::{Deserialize, Serialize};

use super::Plan;
use crate::Time;
use crate::games::Deal;
use crate::race::Merit;

/// How each racer of a heat did.
pub type HeatResults = Vec<(PlayerId, Merit)>;

/// A change, and when it was made.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub at: Time,
    pub change: Change,
}

/// Something that happened in an event.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    Created(Box<Plan>),
    /// For the first time, or coming back.
    Entered(PlayerId),
    /// They may come back. It also follows `Removed`, if they are let back.
    Left(PlayerId),
    Removed(PlayerId),
    Organisers(Vec<PlayerId>),
    Started,
    Paused,
    Resumed,
    StageBegun,
    RoundPlanned(Box<Round>),
    /// The rooms of the round with this serial number have all been made.
    RoundOpened(usize),
    HeatEnded {
        race: RaceId,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        results: HeatResults,
    },
    /// Its room closed without a result.
    HeatLost {
        race: RaceId,
    },
    /// The latest round counts for nothing, and is run again.
    Voided,
    Ending,
    /// The same, and it isn't held again.
    CalledOff,
    Finished {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        successor: Option<Box<Plan>>,
    },
}

/// Heats that start together, on one puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    /// From 0 in its stage. In a knock-out, all the races of one pair share it.
    pub number: u32,
    pub starts_at: Time,
    pub limit_ms: u64,
    /// It is kept only until the round's rooms have been made.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deal: Option<Deal>,
    pub heats: Vec<PlannedHeat>,
    /// In an arena, who was free and got no opponent.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bye: Option<PlayerId>,
}

/// Who races whom.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlannedHeat {
    pub race: RaceId,
    pub players: Vec<PlayerId>,
}
