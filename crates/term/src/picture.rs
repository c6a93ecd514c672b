//! A board as lines of text.

use anstyle::Style;
use decant_engine::{Board, Puzzle, Unit};

use crate::palette::MARK_WIDTH;
use crate::text::width;
use crate::{Palette, shorten};

/// A unit between its two walls.
const TUBE_WIDTH: usize = MARK_WIDTH + 2;
const FAINT: Style = Style::new().dimmed();

/// Styled lines that all take the same number of columns.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picture {
    lines: Vec<String>,
    width: usize,
}

impl Picture {
    /// A board of a puzzle, with short tubes drawn short and locked ones behind double walls.
    pub fn of_puzzle(puzzle: &Puzzle, board: &Board, palette: &Palette, columns: usize) -> Self {
        let shape = |tube| (puzzle.capacity_of(tube), puzzle.is_locked(board, tube));
        Self::draw(board, shape, palette, columns)
    }

    /// A board with no rules to go by: every tube is drawn alike.
    pub fn of_board(capacity: usize, board: &Board, palette: &Palette, columns: usize) -> Self {
        let capacity = capacity.min(decant_engine::MAX_CAPACITY);
        Self::draw(board, |_| (capacity, false), palette, columns)
    }

    /// Each line must take `width` columns.
    pub(crate) fn of_lines(lines: Vec<String>, width: usize) -> Self {
        Self { lines, width }
    }

    /// The same picture under a caption, which is made safe and cut to `columns`.
    #[must_use]
    pub fn captioned(self, caption: &str, style: Style, columns: usize) -> Self {
        let caption = shorten(caption, columns);
        let wider = self.width.max(width(&caption));
        let first = format!("{style}{caption}{style:#}{}", " ".repeat(wider - width(&caption)));
        let rest = self.lines.into_iter().map(|line| line + &" ".repeat(wider - self.width));
        Self { lines: [first].into_iter().chain(rest).collect(), width: wider }
    }

    /// This picture with another to its right.
    #[must_use]
    pub fn beside(&self, other: &Self, gap: usize) -> Self {
        let line = |row| format!("{}{}{}", self.line(row), " ".repeat(gap), other.line(row));
        let rows = self.lines.len().max(other.lines.len());
        Self { lines: (0..rows).map(line).collect(), width: self.width + gap + other.width }
    }

    /// Its lines, top first, without the spaces that end them.
    pub fn lines(&self) -> impl ExactSizeIterator<Item = &str> {
        self.lines.iter().map(|line| line.trim_end())
    }

    /// The columns that it takes.
    pub fn width(&self) -> usize {
        self.width
    }

    fn line(&self, row: usize) -> String {
        self.lines.get(row).cloned().unwrap_or_else(|| " ".repeat(self.width))
    }

    /// `shape` gives a tube's capacity and whether it is locked.
    fn draw(
        board: &Board,
        shape: impl Fn(usize) -> (usize, bool),
        palette: &Palette,
        columns: usize,
    ) -> Self {
        let count = board.tubes().len();
        let height = (0..count).map(|tube| shape(tube).0).max().unwrap_or(0);
        let tube = |(index, tube): (usize, &decant_engine::Tube)| {
            let (capacity, locked) = shape(index);
            let (wall, floor) =
                if locked { ('║', "╚═══╝") } else { ('│', "╰───╯") };
            let slot = |level: usize| match level < capacity {
                true => format!("{wall}{}{wall}", unit(tube.units().get(level), palette)),
                false => " ".repeat(TUBE_WIDTH),
            };
            let foot = [floor.into(), format!("{:^TUBE_WIDTH$}", index + 1)];
            Self { lines: (0..height).rev().map(slot).chain(foot).collect(), width: TUBE_WIDTH }
        };
        let tubes: Vec<Self> = board.tubes().iter().enumerate().map(tube).collect();

        // Shelves of even length, as few as fit, with gaps between tubes only if there is room.
        let shelves = count.div_ceil((columns / TUBE_WIDTH).max(1)).max(1);
        let per_shelf = count.div_ceil(shelves).max(1);
        let gap = usize::from(per_shelf * (TUBE_WIDTH + 1) <= columns);
        let mut picture = Self { lines: Vec::new(), width: per_shelf * (TUBE_WIDTH + gap) - gap };
        for shelf in tubes.chunks(per_shelf) {
            let shelf = shelf[1..].iter().fold(shelf[0].clone(), |row, t| row.beside(t, gap));
            let padding = " ".repeat(picture.width - shelf.width);
            picture.lines.extend(shelf.lines.into_iter().map(|line| line + &padding));
        }
        picture
    }
}

fn unit(unit: Option<&Unit>, palette: &Palette) -> String {
    match unit.map(|unit| unit.visible()) {
        None => " ".repeat(MARK_WIDTH),
        Some(None) => format!("{FAINT} ? {FAINT:#}"),
        Some(Some(color)) => palette.unit(color),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(json: &str, columns: usize) -> Vec<String> {
        let puzzle: Puzzle = serde_json::from_str(json).unwrap();
        let picture = Picture::of_puzzle(&puzzle, puzzle.board(), &Palette::default(), columns);
        picture.lines().map(|line| anstream::adapter::strip_str(line).to_string()).collect()
    }

    #[test]
    fn hidden_units_short_tubes_and_locks_show_without_colour() {
        let rules =
            r#"{"hidden":true,"tubes":[{"tube":1,"opens_after":1},{"tube":2,"capacity":1}]}"#;
        let json = format!(r#"{{"capacity":2,"tubes":[[0,1],[1,0],[]],"rules":{rules}}}"#);
        let expected = ["│blu│ ║red║", "│ ? │ ║ ? ║ │   │", "╰───╯ ╚═══╝ ╰───╯", "  1     2     3"];
        assert_eq!(drawn(&json, 80), expected);
    }

    #[test]
    fn a_wide_board_wraps_to_the_screen() {
        let json = r#"{"capacity":2,"tubes":[[0,1],[1,0],[],[],[]]}"#;
        for columns in 5..40 {
            let lines = drawn(json, columns);
            assert!(lines.iter().all(|line| width(line) <= columns), "{columns}: {lines:?}");
            assert_eq!(lines.concat().matches('╰').count(), 5);
        }
    }
}
