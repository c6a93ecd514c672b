//! The games, and a move in either.

use std::fmt;
use std::str::FromStr;

use decant_engine::blocks::{self, Place};
use decant_engine::{Action, Pour};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Which game. Where it is left out, it is tubes.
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
pub enum GameKind {
    /// Water Sort.
    #[default]
    Tubes,
    /// Pieces on a grid.
    Blocks,
}

/// A name that is no game's.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected one of: {}", GameKind::ALL.map(GameKind::name).join(", "))]
#[non_exhaustive]
pub struct UnknownGame;

impl GameKind {
    /// Every game.
    pub const ALL: [Self; 2] = [Self::Tubes, Self::Blocks];

    /// Its name in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Tubes => "tubes",
            Self::Blocks => "blocks",
        }
    }

    /// Its name in a sentence.
    pub const fn title(self) -> &'static str {
        match self {
            Self::Tubes => "tubes",
            Self::Blocks => "Blocks",
        }
    }

    /// Whether it is the one that goes without saying.
    pub fn is_tubes(&self) -> bool {
        *self == Self::Tubes
    }
}

impl fmt::Display for GameKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Takes the name in any letter case.
impl FromStr for GameKind {
    type Err = UnknownGame;

    fn from_str(text: &str) -> Result<Self, UnknownGame> {
        let named = |game: &Self| game.name().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(named).ok_or(UnknownGame)
    }
}

/// What a numbered command asks for, in either game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    /// In tubes.
    Pour(Pour),
    /// In Blocks.
    Place(Place),
    /// Takes back the last move.
    Undo,
    /// Takes back every move.
    Restart,
}

/// One move of a line or a solution: `[from, to]` in tubes, and `[piece, row, col]` in Blocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "a move is [from, to] or [piece, row, col], in whole numbers from 0")]
#[schemars(rename = "Move")]
pub enum LineMove {
    /// In tubes.
    Pour(Pour),
    /// In Blocks.
    Place(Place),
}

impl Move {
    /// The `type` of its message.
    pub fn name(self) -> &'static str {
        match self {
            Self::Pour(_) => "pour",
            Self::Place(_) => "place",
            Self::Undo => "undo",
            Self::Restart => "restart",
        }
    }

    /// What it adds to the player's line, unless it takes some of that back.
    #[inline]
    pub fn forward(self) -> Option<LineMove> {
        match self {
            Self::Pour(pour) => Some(LineMove::Pour(pour)),
            Self::Place(place) => Some(LineMove::Place(place)),
            Self::Undo | Self::Restart => None,
        }
    }

    /// Whether it lengthens the player's line.
    #[inline]
    pub fn is_forward(self) -> bool {
        self.forward().is_some()
    }

    /// The action, unless it is another game's.
    #[inline]
    pub fn in_tubes(self) -> Option<Action> {
        match self {
            Self::Pour(pour) => Some(Action::Pour(pour)),
            Self::Place(_) => None,
            Self::Undo => Some(Action::Undo),
            Self::Restart => Some(Action::Restart),
        }
    }

    /// The action, unless it is another game's.
    pub fn in_blocks(self) -> Option<blocks::Action> {
        match self {
            Self::Pour(_) => None,
            Self::Place(place) => Some(blocks::Action::Place(place)),
            Self::Undo => Some(blocks::Action::Undo),
            Self::Restart => Some(blocks::Action::Restart),
        }
    }
}

impl LineMove {
    /// The pour, if it is one.
    pub fn pour(self) -> Option<Pour> {
        if let Self::Pour(pour) = self { Some(pour) } else { None }
    }

    /// The placing, if it is one.
    pub fn place(self) -> Option<Place> {
        if let Self::Place(place) = self { Some(place) } else { None }
    }
}

impl From<Action> for Move {
    fn from(action: Action) -> Self {
        match action {
            Action::Pour(pour) => Self::Pour(pour),
            Action::Undo => Self::Undo,
            Action::Restart => Self::Restart,
        }
    }
}

impl From<blocks::Action> for Move {
    fn from(action: blocks::Action) -> Self {
        match action {
            blocks::Action::Place(place) => Self::Place(place),
            blocks::Action::Undo => Self::Undo,
            blocks::Action::Restart => Self::Restart,
        }
    }
}

impl From<LineMove> for Move {
    fn from(play: LineMove) -> Self {
        match play {
            LineMove::Pour(pour) => Self::Pour(pour),
            LineMove::Place(place) => Self::Place(place),
        }
    }
}
