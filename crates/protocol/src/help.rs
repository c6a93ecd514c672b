//! Hints and power-ups, which only one-seat games allow.

use bon::Builder;
use decant_engine::Pour;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{RaceId, Seq};

/// A campaign power-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum PowerUp {
    /// Shows an optimal pour.
    Hint,
    /// Adds an empty tube.
    ExtraTube,
    /// Deals the level afresh.
    Shuffle,
}

/// A count of each power-up.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder,
)]
#[non_exhaustive]
pub struct PowerUps {
    /// Hints.
    pub hint: u32,
    /// Extra tubes.
    pub extra_tube: u32,
    /// Shuffles.
    pub shuffle: u32,
}

/// The best thing to do on your board: a pour, or if it can't be won, taking some back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Builder)]
#[schemars(inline)]
#[non_exhaustive]
pub struct Hint {
    /// The race.
    pub race: RaceId,
    /// It is for your board after this command.
    pub seq: Seq,
    /// An optimal pour, or null if the board can't be won.
    pub pour: Option<Pour>,
    /// How many pours to take back to reach a board that can be won. 0 with a `pour`.
    pub take_back: u32,
    /// Why, for a person, with tubes counted from 1.
    #[builder(into)]
    pub reason: String,
    /// Whether the pour completes a tube.
    pub completes: bool,
    /// The fewest pours that win after following the hint.
    pub pours_left: u32,
    /// The coins that it cost.
    pub cost: u32,
}
