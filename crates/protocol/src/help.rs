//! Hints and power-ups, which only one-seat games allow.

use bon::Builder;
use decant_engine::blocks::Place;
use decant_engine::{Color, Point, Pour};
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

/// The best thing to do on your board: a move, or if it can't be won, taking some back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Builder)]
#[schemars(inline)]
#[non_exhaustive]
pub struct Hint {
    /// The race.
    pub race: RaceId,
    /// It is for your board after this command.
    pub seq: Seq,
    /// An optimal pour. Null if the board can't be won, and in Blocks.
    pub pour: Option<Pour>,
    /// In Blocks, an optimal move, unless the board can't be won.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub place: Option<Place>,
    /// How many moves to take back to reach a board that can be won. 0 if a move is given.
    pub take_back: u32,
    /// Why, in English, with everything counted from 1.
    #[builder(into)]
    pub reason: String,
    /// With a move, the colour that is poured, or the piece's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub color: Option<Color>,
    /// With a move, the facts of `reason`. For a `type` that you don't know, show `reason`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[serde(deserialize_with = "crate::decode::if_known")]
    pub point: Option<Point>,
    /// Whether the move completes a tube, or a line.
    pub completes: bool,
    /// The fewest moves that win after following the hint.
    pub pours_left: u32,
    /// The coins that it cost.
    pub cost: u32,
}
