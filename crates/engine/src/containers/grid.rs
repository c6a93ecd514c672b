//! A rectangle of cells, each empty or holding one item.

/// A row and a column, each from 0 at the top left.
pub type Cell = (usize, usize);

/// A rectangle of cells, each empty or holding one item.
///
/// ```
/// use decant_engine::Grid;
///
/// let mut grid = Grid::new(3, 2);
/// grid.place((0, 1), "gem")?;
/// grid.apply_gravity(|_| true);
/// assert_eq!(grid.column(1).collect::<Vec<_>>(), [None, None, Some(&"gem")]);
/// # Ok::<(), decant_engine::containers::GridError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    cols: usize,
    /// Row by row.
    cells: Vec<Option<T>>,
}

/// Why a grid refused an operation. Fields count from 0, and messages from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message is its description")]
pub enum GridError {
    #[error("{} is outside the grid", name(*.0))]
    Outside(Cell),
    #[error("{} is occupied", name(*.0))]
    Occupied(Cell),
    #[error("{} is empty", name(*.0))]
    Empty(Cell),
}

fn name((row, col): Cell) -> String {
    format!("row {}, column {}", row.saturating_add(1), col.saturating_add(1))
}

/// An item's drop under gravity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fall {
    /// Where it was.
    pub from: Cell,
    /// Where it landed.
    pub to: Cell,
}

impl<T> Grid<T> {
    /// An empty grid. With no rows or no columns, it has neither.
    pub fn new(rows: usize, cols: usize) -> Self {
        Self::from_fn(rows, cols, |_| None)
    }

    /// A grid that holds what `item` gives for each cell.
    pub fn from_fn(rows: usize, cols: usize, item: impl FnMut(Cell) -> Option<T>) -> Self {
        let cells = (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col)));
        Self { cols: if rows == 0 { 0 } else { cols }, cells: cells.map(item).collect() }
    }

    /// Its height.
    pub fn rows(&self) -> usize {
        self.cells.len().checked_div(self.cols).unwrap_or(0)
    }

    /// Its width.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The item in a cell. `None` if the cell is empty or outside the grid.
    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.cells[self.index(cell).ok()?].as_ref()
    }

    /// The item in a cell, to change.
    pub fn get_mut(&mut self, cell: Cell) -> Option<&mut T> {
        let index = self.index(cell).ok()?;
        self.cells[index].as_mut()
    }

    /// Whether a cell holds an item.
    pub fn is_occupied(&self, cell: Cell) -> bool {
        self.get(cell).is_some()
    }

    /// How many items it holds.
    pub fn count(&self) -> usize {
        self.cells.iter().flatten().count()
    }

    /// Whether every cell is empty.
    pub fn is_empty(&self) -> bool {
        self.cells.iter().all(Option::is_none)
    }

    /// Whether no cell is empty.
    pub fn is_full(&self) -> bool {
        self.cells.iter().all(Option::is_some)
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<T> {
        let cols = self.cols;
        (0..self.rows()).flat_map(move |row| (0..cols).map(move |col| (row, col)))
    }

    /// Every item with its cell, row by row.
    pub fn items(&self) -> impl Iterator<Item = (Cell, &T)> {
        self.cells().zip(&self.cells).filter_map(|(cell, item)| Some((cell, item.as_ref()?)))
    }

    /// What a row holds, from the left.
    pub fn row(&self, row: usize) -> impl Iterator<Item = Option<&T>> {
        (0..self.cols).map(move |col| self.get((row, col)))
    }

    /// What a column holds, from the top.
    pub fn column(&self, col: usize) -> impl Iterator<Item = Option<&T>> {
        (0..self.rows()).map(move |row| self.get((row, col)))
    }

    /// Whether [`Grid::place`] would succeed.
    pub fn can_accept(&self, cell: Cell) -> Result<(), GridError> {
        self.vacancy(cell).map(drop)
    }

    /// Puts an item in an empty cell.
    pub fn place(&mut self, cell: Cell, item: T) -> Result<(), GridError> {
        let index = self.vacancy(cell)?;
        self.cells[index] = Some(item);
        Ok(())
    }

    /// Takes the item out of a cell, if there is one.
    pub fn remove(&mut self, cell: Cell) -> Option<T> {
        let index = self.index(cell).ok()?;
        self.cells[index].take()
    }

    /// Takes every item out.
    pub fn clear(&mut self) {
        self.cells.fill_with(|| None);
    }

    /// Exchanges what two cells hold. Either may be empty.
    pub fn swap(&mut self, a: Cell, b: Cell) -> Result<(), GridError> {
        let (a, b) = (self.index(a)?, self.index(b)?);
        self.cells.swap(a, b);
        Ok(())
    }

    /// Moves an item to an empty cell.
    pub fn move_item(&mut self, from: Cell, to: Cell) -> Result<(), GridError> {
        if self.cells[self.index(from)?].is_none() {
            return Err(GridError::Empty(from));
        }
        self.can_accept(to)?;
        self.swap(from, to)
    }

    /// Drops each item that `falls` until it rests on the floor or on another. The rest stay put.
    /// Gives those that moved, column by column and from the bottom up.
    pub fn apply_gravity(&mut self, falls: impl Fn(&T) -> bool) -> Vec<Fall> {
        let mut moved = Vec::new();
        for col in 0..self.cols {
            let mut floor = self.rows();
            for row in (0..self.rows()).rev() {
                let Some(item) = self.get((row, col)) else { continue };
                floor = if falls(item) { floor - 1 } else { row };
                if floor != row {
                    self.cells.swap(row * self.cols + col, floor * self.cols + col);
                    moved.push(Fall { from: (row, col), to: (floor, col) });
                }
            }
        }
        moved
    }

    fn index(&self, cell @ (row, col): Cell) -> Result<usize, GridError> {
        let index = row.saturating_mul(self.cols).saturating_add(col);
        let inside = col < self.cols && index < self.cells.len();
        inside.then_some(index).ok_or(GridError::Outside(cell))
    }

    fn vacancy(&self, cell: Cell) -> Result<usize, GridError> {
        let index = self.index(cell)?;
        if self.cells[index].is_some() { Err(GridError::Occupied(cell)) } else { Ok(index) }
    }
}
