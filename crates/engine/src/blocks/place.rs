//! A move as asked for, a move as judged, and the reasons to refuse one.

use serde::{Deserialize, Serialize};

use super::Tile;
use crate::containers::{Cell, Fall, Line};

/// A piece put on the grid, written `[piece, row, col]`. All three count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "[usize; 3]", into = "[usize; 3]")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Place {
    /// Which of the puzzle's pieces.
    pub piece: usize,
    /// The row of the top left corner of its shape.
    pub row: usize,
    /// The column of that corner.
    pub col: usize,
}

impl Place {
    /// A move, legal or not.
    pub const fn new(piece: usize, row: usize, col: usize) -> Self {
        Self { piece, row, col }
    }
}

impl From<[usize; 3]> for Place {
    fn from([piece, row, col]: [usize; 3]) -> Self {
        Self { piece, row, col }
    }
}

impl From<Place> for [usize; 3] {
    fn from(place: Place) -> Self {
        [place.piece, place.row, place.col]
    }
}

/// Something that a player does, written `{"place":[piece,row,col]}`, `"undo"` or `"restart"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "BlocksAction"))]
pub enum Action {
    /// Place a piece.
    Place(Place),
    /// Take back the last move.
    Undo,
    /// Take back every move.
    Restart,
}

/// What a legal move does, in the order that it happens.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effect {
    /// The cells that the piece lands on.
    pub cells: Vec<Cell>,
    /// The waves that it sets off.
    pub waves: Vec<Wave>,
}

impl Effect {
    /// How many lines hit, over all its waves.
    pub fn lines(&self) -> usize {
        self.waves.iter().map(|wave| wave.lines.len()).sum()
    }

    /// Every hit of every wave.
    pub fn hits(&self) -> impl Iterator<Item = &Hit> {
        self.waves.iter().flat_map(|wave| &wave.hits)
    }
}

/// Lines that hit at one moment, and what follows.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Wave {
    /// The lines.
    pub lines: Vec<Line>,
    /// Each of their cells once, row by row.
    pub hits: Vec<Hit>,
    /// What gravity then moves.
    pub falls: Vec<Fall>,
}

/// What a wave does to one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hit {
    /// The cell.
    pub cell: Cell,
    /// What it held.
    pub before: Tile,
    /// What is left in it.
    pub after: Option<Tile>,
}

/// Why a move, an undo or a restart can't be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "BlocksIllegal"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message is its description")]
pub enum Illegal {
    #[error("there is no such piece")]
    NoSuchPiece,
    #[error("that piece is already placed")]
    AlreadyPlaced,
    #[error("that piece isn't in hand yet")]
    NotInHand,
    #[error("the piece would stick out of the grid")]
    OffGrid,
    #[error("the piece would cover a cell that isn't empty")]
    CellOccupied,
    #[error("that would hit a block of the colour to keep")]
    HitsKeptColor,
    #[error("there is no move to take back")]
    NothingToUndo,
    #[error("the move limit has been reached")]
    OutOfMoves,
    #[error("the puzzle is already solved")]
    AlreadySolved,
}
