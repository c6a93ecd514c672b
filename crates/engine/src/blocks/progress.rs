//! How much of the goal is left.

use serde::{Deserialize, Serialize};

use super::{Goal, Position, Puzzle, Tile};

/// How near a line of moves has come to the goal. Within one puzzle, lower is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "BlocksProgress"))]
#[non_exhaustive]
pub struct Progress {
    /// The least of the goal that was left at any point on the line. It is 0 only once won.
    pub left: u32,
    /// Under the goal `stars`, the hits that the walls can still take. Otherwise 0.
    pub wall_hits: u32,
    /// How much was left at the start.
    pub total: u32,
}

impl Puzzle {
    /// How much of the goal is left, in its own unit: hits to make, cells to fill or change,
    /// stars, blocks, lines or waves.
    pub fn left(&self, position: &Position) -> u32 {
        let board = &position.board;
        let count = |wanted: Tile| board.items().filter(|&(_, &tile)| tile == wanted).count();
        let cells = match self.rules().goal {
            Goal::Clear => board.count() - count(Tile::Locked) + count(Tile::Wall),
            Goal::Fill => board.rows() * board.cols() - board.count(),
            Goal::Stars => count(Tile::Star),
            Goal::Color(color) => count(Tile::Block(color)),
            Goal::Pattern(pattern) => {
                board.cells().filter(|&c| pattern.contains(c) != board.is_occupied(c)).count()
            }
            Goal::Lines(lines) => return lines.saturating_sub(position.lines),
            Goal::Waves(waves) => return waves.saturating_sub(position.waves),
        };
        cells as u32
    }

    /// The progress of a line, given the position after each of its moves.
    ///
    /// It takes the best of them, since a good move often adds blocks before a later one clears.
    pub(super) fn progress(&self, line: impl Iterator<Item = Position>) -> Progress {
        let start = self.start();
        let total = self.left(&start).max(1);
        let (left, last) =
            line.fold((total, start), |(left, _), next| (left.min(self.left(&next)), next));
        let hits =
            |(_, &tile): (_, &Tile)| u32::from(tile.is_wall()) + u32::from(tile == Tile::Wall);
        let counts = self.rules().goal == Goal::Stars;
        let wall_hits = if counts { last.board.items().map(hits).sum() } else { 0 };
        Progress { left, wall_hits, total }
    }
}
