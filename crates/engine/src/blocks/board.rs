//! The grid that Blocks is played on, and how it is written.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::invalid::measure;
use super::{InvalidPuzzle, MIN_SIDE};
use crate::Color;
use crate::containers::Grid;

/// What fills a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    /// `0` to `f`. It goes when a line hits it.
    Block(Color),
    /// `*`. It goes when a line that holds no wall hits it.
    Star,
    /// `W`. A hit cracks it.
    Wall,
    /// `w`. It goes when a line hits it.
    CrackedWall,
    /// `#`. It stays.
    Locked,
}

impl Tile {
    /// The tile that a character stands for.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            '*' => Some(Self::Star),
            'W' => Some(Self::Wall),
            'w' => Some(Self::CrackedWall),
            '#' => Some(Self::Locked),
            '0'..='9' | 'a'..='f' => Some(Self::Block(Color(symbol.to_digit(16)? as u8))),
            _ => None,
        }
    }

    /// The character that stands for it.
    pub fn symbol(self) -> char {
        match self {
            Self::Block(color) => b"0123456789abcdef"[color.index()].into(),
            Self::Star => '*',
            Self::Wall => 'W',
            Self::CrackedWall => 'w',
            Self::Locked => '#',
        }
    }

    /// Its colour, if it is a block.
    pub fn color(self) -> Option<Color> {
        if let Self::Block(color) = self { Some(color) } else { None }
    }

    /// Whether it is a wall, cracked or not.
    pub fn is_wall(self) -> bool {
        matches!(self, Self::Wall | Self::CrackedWall)
    }

    /// Whether gravity moves it.
    pub fn falls(self) -> bool {
        matches!(self, Self::Block(_) | Self::Star)
    }
}

/// 3 to 10 rows of 3 to 10 cells, from the top left. `.` is empty, `0` to `f` a block of that
/// colour, `*` a star, `W` a wall, `w` a cracked wall and `#` a locked cell.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "BlocksGrid", extend("not" = {"anyOf": [{"maxItems": 2}, {"minItems": 11}]},
        "items" = {"type": "string", "pattern": "^[.0-9a-f*Ww#]{3,10}$"}))
)]
pub struct Board(pub(super) Grid<Tile>);

impl Board {
    /// Reads a board from its rows.
    pub fn parse(text: &[impl AsRef<str>]) -> Result<Self, InvalidPuzzle> {
        let (rows, cols) = measure(text, MIN_SIDE)?;
        let mut tiles = Vec::with_capacity(rows * cols);
        for (row, symbols) in text.iter().enumerate() {
            for (col, found) in symbols.as_ref().chars().enumerate() {
                let tile = Tile::from_symbol(found);
                if tile.is_none() && found != '.' {
                    let allowed = "one of . 0-9 a-f * W w #";
                    return Err(InvalidPuzzle::Symbol { row, col, found, allowed });
                }
                tiles.push(tile);
            }
        }
        Ok(Self(Grid::from_fn(rows, cols, |(row, col)| tiles[row * cols + col])))
    }

    /// Its rows, as [`Board::parse`] reads them.
    pub fn to_rows(&self) -> Vec<String> {
        let symbol = |tile: Option<&Tile>| tile.map_or('.', |tile| tile.symbol());
        (0..self.rows()).map(|row| self.row(row).map(symbol).collect()).collect()
    }
}

impl Deref for Board {
    type Target = Grid<Tile>;

    fn deref(&self) -> &Grid<Tile> {
        &self.0
    }
}

impl TryFrom<Vec<String>> for Board {
    type Error = InvalidPuzzle;

    fn try_from(rows: Vec<String>) -> Result<Self, InvalidPuzzle> {
        Self::parse(&rows)
    }
}

impl From<Board> for Vec<String> {
    fn from(board: Board) -> Self {
        board.to_rows()
    }
}
