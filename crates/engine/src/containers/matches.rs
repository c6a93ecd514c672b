//! Straight lines of items on a grid.

use std::iter;

use serde::{Deserialize, Serialize};

use super::{Cell, Grid};

/// The way that a line runs from its first cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Direction {
    /// Along a row.
    Right,
    /// Along a column.
    Down,
    /// Along a diagonal that falls to the right.
    DownRight,
    /// Along a diagonal that falls to the left.
    DownLeft,
}

impl Direction {
    /// Rows and columns.
    pub const ORTHOGONAL: &[Self] = &[Self::Right, Self::Down];
    /// Rows, columns and both diagonals.
    pub const ALL: &[Self] = &[Self::Right, Self::Down, Self::DownRight, Self::DownLeft];

    /// The cell that many steps on, unless it is above or left of every grid.
    fn step(self, (row, col): Cell, steps: isize) -> Option<Cell> {
        let (down, right) = match self {
            Self::Right => (0, steps),
            Self::Down => (steps, 0),
            Self::DownRight => (steps, steps),
            Self::DownLeft => (steps, -steps),
        };
        Some((row.checked_add_signed(down)?, col.checked_add_signed(right)?))
    }

    fn ray(self, start: Cell) -> impl Iterator<Item = Cell> {
        iter::successors(Some(start), move |&cell| self.step(cell, 1))
    }
}

/// Cells that follow one another in a straight line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "GridLine"))]
pub struct Line {
    /// Its topmost cell, or in a row its leftmost, as a row and a column.
    #[cfg_attr(feature = "schema", schemars(with = "[usize; 2]"))]
    pub start: Cell,
    /// The way that it runs.
    pub direction: Direction,
    /// How many cells it has.
    pub len: usize,
}

impl Line {
    /// Its cells, from `start`.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.direction.ray(self.start).take(self.len)
    }
}

impl<T> Grid<T> {
    /// Every whole run of `min_len` or more items with one `key`. An item whose key is `None`
    /// matches nothing.
    ///
    /// ```
    /// use decant_engine::containers::{Direction, Grid, Line};
    ///
    /// let grid = Grid::from_fn(1, 5, |(_, col)| Some(col.min(1)));
    /// let runs = grid.find_matches(3, Direction::ALL, |&item| Some(item));
    /// assert_eq!(runs, [Line { start: (0, 1), direction: Direction::Right, len: 4 }]);
    /// ```
    pub fn find_matches<K: PartialEq>(
        &self,
        min_len: usize,
        directions: &[Direction],
        key: impl Fn(&T) -> Option<K>,
    ) -> Vec<Line> {
        let mut lines = Vec::new();
        for (start, item) in self.items() {
            let Some(own) = key(item) else { continue };
            let same = |cell| self.get(cell).and_then(&key).is_some_and(|other| other == own);
            for &direction in directions {
                if direction.step(start, -1).is_some_and(same) {
                    continue;
                }
                let len = direction.ray(start).take_while(|&cell| same(cell)).count();
                if len >= min_len {
                    lines.push(Line { start, direction, len });
                }
            }
        }
        lines
    }

    /// Every row, and then every column, that has no empty cell.
    pub fn full_lines(&self) -> Vec<Line> {
        let (rows, cols) = (self.rows(), self.cols());
        let row = |row| Line { start: (row, 0), direction: Direction::Right, len: cols };
        let column = |col| Line { start: (0, col), direction: Direction::Down, len: rows };
        let lines = (0..rows).map(row).chain((0..cols).map(column));
        lines.filter(|line| line.cells().all(|cell| self.is_occupied(cell))).collect()
    }
}
