//! A pour as asked for, a pour as judged, and the reasons to refuse one.

use serde::{Deserialize, Serialize};

use crate::Color;

/// A pour from one tube to another, written `[from, to]`. Tubes count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "[usize; 2]", into = "[usize; 2]")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Pour {
    /// The tube that gives.
    pub from: usize,
    /// The tube that takes.
    pub to: usize,
}

impl Pour {
    /// A pour, legal or not.
    pub const fn new(from: usize, to: usize) -> Self {
        Self { from, to }
    }
}

impl From<[usize; 2]> for Pour {
    fn from([from, to]: [usize; 2]) -> Self {
        Self { from, to }
    }
}

impl From<Pour> for [usize; 2] {
    fn from(pour: Pour) -> Self {
        [pour.from, pour.to]
    }
}

/// Something that a player does, written `{"pour":[from,to]}`, `"undo"` or `"restart"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Action {
    /// Make a pour.
    Pour(Pour),
    /// Take back the last pour.
    Undo,
    /// Take back every pour.
    Restart,
}

/// What a legal pour does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Transfer {
    /// The pour itself.
    pub pour: Pour,
    /// The colour that moves.
    pub color: Color,
    /// How many units move.
    pub units: usize,
    /// Whether it completes the tube that takes it.
    pub completes: bool,
    /// Whether it brings a hidden unit to the top of the tube that gives.
    pub uncovers: bool,
}

/// Why a pour, an undo or a restart can't be made. No reason depends on a hidden colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message is its description")]
pub enum Illegal {
    #[error("there is no such tube")]
    NoSuchTube,
    #[error("a tube can't pour into itself")]
    SameTube,
    #[error("that tube is still locked")]
    TubeLocked,
    #[error("there is nothing in that tube to pour")]
    SourceEmpty,
    #[error("a complete tube can't be poured from")]
    SourceComplete,
    #[error("the tube to pour into is full")]
    TargetFull,
    #[error("the colour on top isn't known yet")]
    TopUnknown,
    #[error("the colours on top don't match")]
    ColorMismatch,
    #[error("that tube doesn't accept this colour")]
    ColorNotAccepted,
    #[error("the whole run must fit")]
    RunDoesNotFit,
    #[error("the target colour must be completed first")]
    WrongColorFirst,
    #[error("there is no pour to take back")]
    NothingToUndo,
    #[error("the move limit has been reached")]
    OutOfMoves,
    #[error("the puzzle is already solved")]
    AlreadySolved,
}
