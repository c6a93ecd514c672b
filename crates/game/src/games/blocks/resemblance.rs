//! Recognising a challenge's board in disguise, so that the server solves it for nobody.

use decant_engine::blocks::{MAX_SIDE, Position, Puzzle};
use decant_engine::containers::Cell;

use super::Deal;

/// Changing this few of a board's cells seldom changes its solution.
const CELLS_CHANGED: u32 = 2;
/// The ways to turn and mirror a grid.
const SYMMETRIES: u8 = 8;

impl Deal {
    /// Whether a puzzle is this one, any one move into it, or up to half way along its solution:
    /// turned or mirrored, in any colours and order of pieces, under any rules, and with any pieces
    /// or filled outer rows added.
    pub(in crate::games) fn resembles(&self, puzzle: &Puzzle) -> bool {
        let start = self.puzzle.start();
        let after = |from: &Position, place| {
            let mut next = from.clone();
            self.puzzle.play(&mut next, place).ok().map(|_| next)
        };
        let mut positions = vec![start.clone()];
        for &place in &self.solution[..self.solution.len() / 2] {
            positions.extend(after(&positions[positions.len() - 1], place));
        }
        positions.extend(self.puzzle.legal_moves(&start).filter_map(|place| after(&start, place)));
        let theirs = puzzle.start();
        let theirs: Vec<_> = (0..SYMMETRIES).map(|turn| Outline::of(&theirs, turn)).collect();
        let mut ours = positions.iter().map(|position| Outline::of(position, 0));
        ours.any(|ours| theirs.iter().any(|theirs| ours.is_in(theirs)))
    }
}

/// A position's empty cells and unplaced pieces, each as bits from its own top left corner.
struct Outline {
    gaps: u128,
    pieces: Vec<u128>,
}

impl Outline {
    fn of(Position { board, tray, .. }: &Position, turn: u8) -> Self {
        Self {
            gaps: bits(board.cells().filter(|&cell| !board.is_occupied(cell)), turn),
            pieces: tray.items().map(|(_, piece)| bits(piece.shape.cells(), turn)).collect(),
        }
    }

    /// Open boards look alike, so most of the pieces must be there too.
    fn is_in(&self, other: &Self) -> bool {
        let shared = || self.pieces.iter().filter(|piece| other.pieces.contains(piece)).count();
        (self.gaps ^ other.gaps).count_ones() <= CELLS_CHANGED && 2 * shared() > self.pieces.len()
    }
}

fn bits(cells: impl Iterator<Item = Cell>, turn: u8) -> u128 {
    let mirror = |index: usize, bit: u8| if turn & bit == 0 { index } else { MAX_SIDE - 1 - index };
    let turned = |(row, col): Cell| {
        let (row, col) = (mirror(row, 1), mirror(col, 2));
        if turn & 4 == 0 { (row, col) } else { (col, row) }
    };
    let cells: Vec<Cell> = cells.map(turned).collect();
    let top = cells.iter().map(|(row, _)| *row).min().unwrap_or(0);
    let left = cells.iter().map(|(_, col)| *col).min().unwrap_or(0);
    cells.iter().fold(0, |bits, (row, col)| bits | 1 << ((row - top) * MAX_SIDE + col - left))
}
