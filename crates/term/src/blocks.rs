//! A Blocks puzzle as a terminal shows it. Rows, columns and pieces count from 1.

use decant_engine::blocks::{Board, Clear, Goal, Match, Piece, Rules, Shape, Tile};
use decant_engine::containers::Cell;

use crate::palette::MARK_WIDTH;
use crate::{Palette, Picture, clock, counted};

const EMPTY: &str = " · ";

/// The columns and the rows that a grid's numbers and edges take.
const FRAME: (usize, usize) = (4, 3);

/// Between two pieces.
const GAP: usize = 3;

/// Each tile that has no colour, with its mark and its name.
const OBSTACLES: [(Tile, &str, &str); 4] = [
    (Tile::Star, " * ", "star"),
    (Tile::Wall, "[W]", "wall"),
    (Tile::CrackedWall, "[w]", "cracked wall"),
    (Tile::Locked, "###", "locked"),
];

/// The grid with its rows and columns numbered, and a key to any stars, walls and locked cells.
pub fn grid(board: &Board, palette: &Palette) -> Vec<String> {
    let mark = |cell| match board.get(cell) {
        Some(&Tile::Block(color)) => palette.unit(color),
        tile => OBSTACLES.iter().find(|o| Some(&o.0) == tile).map_or(EMPTY, |o| o.1).into(),
    };
    let mut lines = numbered(board.rows(), board.cols(), mark);
    let present = OBSTACLES.iter().filter(|(tile, ..)| board.items().any(|(_, held)| held == tile));
    let key: Vec<String> =
        present.map(|(_, mark, name)| format!("{} {name}", mark.trim())).collect();
    lines.extend((!key.is_empty()).then(|| key.join("  ")));
    lines
}

/// The grid without its key, to set beside others.
pub fn picture(board: &Board, palette: &Palette) -> Picture {
    let (mut lines, width) = (grid(board, palette), board.cols() * MARK_WIDTH + FRAME.0);
    lines.truncate(board.rows() + FRAME.1);
    lines[0] = format!("{:width$}", lines[0]);
    Picture::of_lines(lines, width)
}

/// The cells that a pattern fills.
pub fn pattern(pattern: &Shape) -> Vec<String> {
    let mark = |cell| if pattern.contains(cell) { "[x]" } else { EMPTY }.into();
    numbered(pattern.rows(), pattern.cols(), mark)
}

/// The pieces side by side under their numbers, in as many rows as `columns` needs.
pub fn pieces(pieces: &[Piece], palette: &Palette, columns: usize) -> Vec<String> {
    unplaced(pieces, &[], palette, columns)
}

/// The same without those that are placed. The others keep their numbers.
pub fn unplaced(all: &[Piece], placed: &[usize], palette: &Palette, columns: usize) -> Vec<String> {
    let (numbers, pieces): (Vec<usize>, Vec<&Piece>) =
        (1..).zip(all).filter(|(number, _)| !placed.contains(&(number - 1))).unzip();
    let width = |piece: &Piece| piece.shape.cols() * MARK_WIDTH + GAP;
    let (mut lines, mut first) = (Vec::new(), 0);
    while first < pieces.len() {
        let mut used = 0;
        let fitting = pieces[first..].iter().take_while(|piece| {
            used += width(piece);
            used <= columns + GAP
        });
        let shelf = &pieces[first..][..fitting.count().max(1)];
        let label = |(number, piece)| format!("{:1$}", format!(" {number}"), width(piece));
        lines.push(
            numbers[first..].iter().zip(shelf.iter().copied()).map(label).collect::<String>(),
        );
        for row in 0..shelf.iter().map(|piece| piece.shape.rows()).max().unwrap_or(0) {
            let slice = |piece: &Piece| {
                let mark = |col| match piece.shape.contains((row, col)) {
                    true => palette.unit(piece.color),
                    false => " ".repeat(MARK_WIDTH),
                };
                (0..piece.shape.cols()).map(mark).chain([" ".repeat(GAP)]).collect::<String>()
            };
            lines.push(shelf.iter().copied().map(slice).collect());
        }
        first += shelf.len();
    }
    lines.iter().map(|line| line.trim_end().into()).collect()
}

/// The goal, what a line is, and a sentence for each other rule that is set.
pub fn describe_rules(rules: &Rules, palette: &Palette) -> Vec<String> {
    let goal = match rules.goal {
        Goal::Clear => "Clear the board.".into(),
        Goal::Fill => "Fill every cell.".into(),
        Goal::Stars => "Clear every star.".into(),
        Goal::Color(color) => format!("Clear every {} block.", palette.name(color)),
        Goal::Lines(lines) => format!("Complete {}.", counted(lines as usize, "line")),
        Goal::Waves(waves) => format!("Set off {} with one move.", counted(waves as usize, "wave")),
        Goal::Pattern(_) => "Fill exactly the cells of the pattern.".into(),
    };
    let clear = match rules.clear {
        Clear::Lines => "A full row or column clears.".into(),
        Clear::None => "Nothing clears.".into(),
        Clear::Match(Match { len, diagonal }) => {
            let ways = if diagonal { "row, column or diagonal" } else { "row or column" };
            format!("A run of {len} or more of one colour in a {ways} clears.")
        }
    };
    let others = [
        rules.gravity.then(|| "After each wave, blocks and stars drop.".into()),
        rules.slots.map(|n| format!("Your hand is the first {}.", counted(n, "unplaced piece"))),
        rules.keep.map(|color| format!("No line may hit {}.", palette.name(color))),
        rules.move_limit.map(|n| format!("The limit is {}.", counted(n as usize, "move"))),
        rules.time_limit_ms.map(|ms| format!("The time limit is {}.", clock(ms))),
    ];
    [goal, clear].into_iter().chain(others.into_iter().flatten()).collect()
}

fn numbered(rows: usize, cols: usize, mark: impl Fn(Cell) -> String) -> Vec<String> {
    let numbers: String = (1..=cols).map(|col| format!("{col:^MARK_WIDTH$}")).collect();
    let edge = "─".repeat(cols * MARK_WIDTH);
    let row = |row: usize| {
        format!("{:2}│{}│", row + 1, (0..cols).map(|col| mark((row, col))).collect::<String>())
    };
    let top = [format!("   {}", numbers.trim_end()), format!("  ╭{edge}╮")];
    top.into_iter().chain((0..rows).map(row)).chain([format!("  ╰{edge}╯")]).collect()
}

#[cfg(test)]
mod tests {
    use decant_engine::Color;

    use super::*;

    fn unstyled(lines: &[String]) -> Vec<String> {
        lines.iter().map(|line| anstream::adapter::strip_str(line).to_string()).collect()
    }

    #[test]
    fn every_tile_has_a_mark_that_needs_no_colour() {
        let board = Board::parse(&["01.", "*Ww", "#.."]).unwrap();
        let expected = [
            "    1  2  3",
            "  ╭─────────╮",
            " 1│redblu · │",
            " 2│ * [W][w]│",
            " 3│### ·  · │",
            "  ╰─────────╯",
            "* star  [W] wall  [w] cracked wall  ### locked",
        ];
        assert_eq!(unstyled(&grid(&board, &Palette::default())), expected);
    }

    #[test]
    fn pieces_wrap_to_the_width_of_the_screen() {
        let red =
            |rows: &[&str]| Piece::new(Shape::parse(rows).unwrap(), Color::try_from(0).unwrap());
        let tray = [red(&[".x", "xx"]), red(&["x"]), red(&["xxxxx"])];
        let expected = [" 1        2", "   red   red", "redred", " 3", "redredredredred"];
        assert_eq!(unstyled(&pieces(&tray, &Palette::default(), 12)), expected);
        let rest = unplaced(&tray, &[0, 2], &Palette::default(), 12);
        assert_eq!(unstyled(&rest), [" 2", "red"]);
    }

    #[test]
    fn grids_side_by_side_keep_their_columns() {
        let one = picture(&Board::parse(&["0..", "*..", "..."]).unwrap(), &Palette::default());
        let two = unstyled(&one.beside(&one, 1).lines().map(String::from).collect::<Vec<_>>());
        assert_eq!(two.len(), 6);
        assert_eq!(two[0], "    1  2  3       1  2  3");
        assert_eq!(two[2], " 1│red ·  · │  1│red ·  · │");
    }
}
