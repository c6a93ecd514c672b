//! The shapes that the generator deals, on a grid of 8 by 8.

use std::sync::LazyLock;

use decant_engine::blocks::Shape;

pub(super) const SIDE: usize = 8;

/// A set of cells: row `r`, column `c` is bit `8 * r + c`.
pub(super) type Mask = u64;

/// A set of cells that touches the top and the left of the grid.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Form(Mask);

/// Pieces of one to three cells.
pub(super) static SMALL: LazyLock<Vec<Form>> = LazyLock::new(|| turned(&["x", "xx", "xx/x."]));

/// Pieces of three and four cells.
pub(super) static USUAL: LazyLock<Vec<Form>> =
    LazyLock::new(|| turned(&["xxx", "xx/x.", "xxxx", "xx/xx", "xxx/x..", "xxx/.x.", "xx./.xx"]));

/// Pieces of four and five cells.
pub(super) static LARGE: LazyLock<Vec<Form>> = LazyLock::new(|| {
    turned(&["xx/xx", "xxx/x..", "xxx/.x.", "xx./.xx", "xxx/xx.", "xxx/x.x", "xxx/x../x.."])
});

/// The L of four cells and its mirror image.
pub(super) static ELLS: LazyLock<Vec<Form>> = LazyLock::new(|| turned(&["xxx/x.."]));

impl Form {
    /// The form of some cells, wherever they are.
    pub(super) fn of(mask: Mask) -> Self {
        let (top, left) = corner(mask);
        Self(mask >> (top * SIDE + left))
    }

    /// Its cells at each place where it lies wholly in `room`.
    pub(super) fn places(self, room: Mask) -> impl Iterator<Item = Mask> {
        let inside = (0xff >> (self.size().1 - 1)) * column(0);
        let corners = indexes(self.0).fold(inside, |corners, offset| corners & room >> offset);
        indexes(corners).map(move |corner| self.0 << corner)
    }

    pub(super) fn shape(self) -> Option<Shape> {
        shape(self.0, self.size())
    }

    fn size(self) -> (usize, usize) {
        cells(self.0).fold((1, 1), |(rows, cols), (r, c)| (rows.max(r + 1), cols.max(c + 1)))
    }
}

/// The top left `rows` by `cols` of a mask.
pub(super) fn shape(mask: Mask, (rows, cols): (usize, usize)) -> Option<Shape> {
    let symbol = |at| if mask & cell(at) == 0 { '.' } else { 'x' };
    let row = |row| (0..cols).map(|col| symbol((row, col))).collect();
    Shape::parse(&(0..rows).map(row).collect::<Vec<String>>()).ok()
}

pub(super) fn cell((row, col): (usize, usize)) -> Mask {
    1 << (row * SIDE + col)
}

pub(super) fn cells(mask: Mask) -> impl Iterator<Item = (usize, usize)> {
    indexes(mask).map(|index| (index / SIDE, index % SIDE))
}

fn indexes(mask: Mask) -> impl Iterator<Item = usize> {
    let rest = std::iter::successors(Some(mask), |rest| Some(rest & rest.wrapping_sub(1)));
    rest.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}

/// The top left corner of the smallest rectangle around some cells.
pub(super) fn corner(mask: Mask) -> (usize, usize) {
    cells(mask).reduce(|(top, left), (row, col)| (top.min(row), left.min(col))).unwrap_or((0, 0))
}

pub(super) fn row(row: usize) -> Mask {
    0xff << (row * SIDE)
}

pub(super) fn column(col: usize) -> Mask {
    0x0101_0101_0101_0101 << col
}

/// Every row and every column.
pub(super) fn lines() -> impl Iterator<Item = Mask> {
    (0..SIDE).map(row).chain((0..SIDE).map(column))
}

/// The cells that share a side with one of a mask's.
pub(super) fn neighbours(mask: Mask) -> Mask {
    (mask & !column(SIDE - 1)) << 1 | (mask & !column(0)) >> 1 | mask << SIDE | mask >> SIDE
}

/// Each drawing in every way that it can be turned or mirrored. `/` ends a row.
fn turned(drawings: &[&str]) -> Vec<Form> {
    let mut forms = Vec::new();
    for drawing in drawings {
        let rows = drawing.split('/').enumerate();
        let marks =
            rows.flat_map(|(row, text)| text.match_indices('x').map(move |(col, _)| (row, col)));
        let mut mask: Mask = marks.map(cell).sum();
        for _ in 0..4 {
            mask = cells(mask).map(|(row, col)| cell((col, SIDE - 1 - row))).sum();
            forms.extend([Form::of(mask), Form::of(mask.swap_bytes())]);
        }
    }
    forms.sort_unstable();
    forms.dedup();
    forms
}
