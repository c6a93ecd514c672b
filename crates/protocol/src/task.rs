//! What a challenge asks, as facts that a client can put in its own words.

use bon::Builder;
use decant_engine::Color;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A challenge's goal and rules, without anything that would give its board away.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct Task {
    /// What wins.
    pub goal: TaskGoal,
    /// The colour of the goal `complete` or `color`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub color: Option<Color>,
    /// The number of the goal `lines` or `waves`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub count: Option<u32>,
    /// The most moves allowed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub move_limit: Option<u32>,
    /// The colour whose tube must be completed before any other.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first: Option<Color>,
    /// This many pours in a row must each complete a tube.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub combo: Option<u32>,
    /// The colour that no line may hit.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub keep: Option<Color>,
    /// How many pieces are in hand.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub slots: Option<usize>,
    /// What clears is a run of this many blocks of one colour, and not a full row or column.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub run: Option<usize>,
    /// The other rules that apply.
    #[builder(default)]
    pub notes: Vec<TaskNote>,
}

/// What wins a challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum TaskGoal {
    /// Sort the tubes.
    Sort,
    /// Complete the tube of `color`.
    Complete,
    /// Reach the arrangement of tubes, or fill exactly the cells, that the puzzle shows.
    Pattern,
    /// Clear the grid.
    Clear,
    /// Fill every cell.
    Fill,
    /// Free every star.
    Stars,
    /// Clear every block of `color`.
    Color,
    /// Complete `count` lines.
    Lines,
    /// Set off `count` waves with one move.
    Waves,
}

/// A rule that needs no number and no colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum TaskNote {
    /// The spare tubes are short.
    ShortTubes,
    /// A run pours only where all of it fits.
    WholeRun,
    /// The spare tubes accept only certain colours.
    RestrictedTubes,
    /// Locked tubes open as others are completed.
    LockedTubes,
    /// `rules.match_table` says what may be poured onto what.
    MatchRule,
    /// Blocks fall after each wave.
    Gravity,
    /// No line clears.
    NothingClears,
    /// A run of blocks may be diagonal.
    Diagonal,
}
