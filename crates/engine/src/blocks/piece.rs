//! Pieces and their shapes.

use serde::{Deserialize, Serialize};

use super::invalid::measure;
use super::{InvalidPuzzle, MAX_SIDE};
use crate::Color;
use crate::containers::Cell;

/// Cells marked `x` among cells marked `.`, in 1 to 10 rows of 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(extend("not" = {"anyOf": [{"maxItems": 0}, {"minItems": 11}]},
        "items" = {"type": "string", "pattern": "^[.x]{1,10}$"}))
)]
pub struct Shape {
    rows: u8,
    cols: u8,
    /// A bit for each column of each row, so that a position is cheap to copy.
    marks: [u16; MAX_SIDE],
}

impl Shape {
    /// Reads a shape from its rows.
    pub fn parse(text: &[impl AsRef<str>]) -> Result<Self, InvalidPuzzle> {
        let (rows, cols) = measure(text, 1)?;
        let mut marks = [0; MAX_SIDE];
        for (row, symbols) in text.iter().enumerate() {
            for (col, found) in symbols.as_ref().chars().enumerate() {
                match found {
                    'x' => marks[row] |= 1 << col,
                    '.' => {}
                    _ => return Err(InvalidPuzzle::Symbol { row, col, found, allowed: "x or ." }),
                }
            }
        }
        Ok(Self { rows: rows as u8, cols: cols as u8, marks })
    }

    /// Its rows, as [`Shape::parse`] reads them.
    pub fn to_rows(&self) -> Vec<String> {
        let symbol = |cell| if self.contains(cell) { 'x' } else { '.' };
        let row = |row| (0..self.cols()).map(|col| symbol((row, col))).collect();
        (0..self.rows()).map(row).collect()
    }

    /// Its height.
    pub fn rows(&self) -> usize {
        self.rows.into()
    }

    /// Its width.
    pub fn cols(&self) -> usize {
        self.cols.into()
    }

    /// Whether a cell is marked.
    pub fn contains(&self, (row, col): Cell) -> bool {
        row < self.rows() && col < self.cols() && self.marks[row] >> col & 1 == 1
    }

    /// The marked cells, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let all = (0..self.rows()).flat_map(|row| (0..self.cols()).map(move |col| (row, col)));
        all.filter(|&cell| self.contains(cell))
    }

    /// Whether each outer row and column has a mark.
    pub(super) fn is_tight(&self) -> bool {
        let columns = self.marks.iter().fold(0, |all, row| all | row);
        let rows = self.marks[0] != 0 && self.marks[self.rows() - 1] != 0;
        rows && columns & 1 == 1 && columns >> (self.cols - 1) == 1
    }
}

impl TryFrom<Vec<String>> for Shape {
    type Error = InvalidPuzzle;

    fn try_from(rows: Vec<String>) -> Result<Self, InvalidPuzzle> {
        Self::parse(&rows)
    }
}

impl From<Shape> for Vec<String> {
    fn from(shape: Shape) -> Self {
        shape.to_rows()
    }
}

/// Something to place. It never turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(expecting = "a piece with `shape` and `color`")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Piece {
    /// It has no empty outer row or column. Its cells need not touch.
    pub shape: Shape,
    /// The colour of the blocks that it becomes.
    pub color: Color,
}

impl Piece {
    /// A piece. [`Puzzle::new`](super::Puzzle::new) checks its shape.
    pub const fn new(shape: Shape, color: Color) -> Self {
        Self { shape, color }
    }
}
