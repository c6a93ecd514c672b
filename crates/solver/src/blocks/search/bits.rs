//! Sets of cells as bits.

use std::iter;

use decant_engine::blocks::MAX_SIDE;
use decant_engine::containers::Cell;

/// A set of cells.
pub(in crate::blocks) type Bits = u128;

/// A set of rows and columns: row `r` is bit `r`, and column `c` is bit `MAX_SIDE + c`.
pub(in crate::blocks) type LineSet = u32;

/// From a cell to the one below. A column that is always empty stops a run at the row's end.
pub(super) const STRIDE: u32 = MAX_SIDE as u32 + 1;

pub(super) fn index((row, col): Cell) -> u32 {
    row as u32 * STRIDE + col as u32
}

pub(super) fn cell(index: u32) -> Cell {
    ((index / STRIDE) as usize, (index % STRIDE) as usize)
}

pub(super) fn bits(cells: impl Iterator<Item = Cell>) -> Bits {
    cells.fold(0, |set, cell| set | 1 << index(cell))
}

pub(super) fn rectangle(rows: usize, cols: usize) -> Bits {
    (0..rows as u32).fold(0, |set, row| set | ((1 << cols) - 1) << (row * STRIDE))
}

/// The index of each cell, lowest first.
pub(super) fn cells(mut set: Bits) -> impl Iterator<Item = u32> {
    iter::from_fn(move || {
        let index = (set != 0).then(|| set.trailing_zeros())?;
        set &= set - 1;
        Some(index)
    })
}

/// The members of a set of lines or of pieces, lowest first.
pub(super) fn members(mut set: u32) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let index = (set != 0).then(|| set.trailing_zeros())?;
        set &= set - 1;
        Some(index as usize)
    })
}
