//! A puzzle of tubes and its solution, for a person to read. Tubes count from 1.

use anstyle::Style;
use decant_engine::{Goal, Illegal, Pour, Puzzle};
use decant_term::{Palette, Picture, counted, describe_rules, screen_size};

const BOLD: Style = Style::new().bold();

pub(super) fn heading(text: &str) -> String {
    format!("{BOLD}{text}{BOLD:#}")
}

/// "4 colours, 6 tubes of 5".
pub(super) fn size(puzzle: &Puzzle) -> String {
    let tubes = counted(puzzle.board().tubes().len(), "tube");
    format!("{}, {tubes} of {}", counted(puzzle.colors(), "colour"), puzzle.capacity())
}

/// The tubes and the rules. Hidden colours are drawn only if `reveal` is set.
pub(super) fn puzzle(puzzle: &Puzzle, palette: &Palette, reveal: bool) -> Vec<String> {
    let (columns, _) = screen_size();
    let board = if reveal { puzzle.board().revealed() } else { puzzle.board().clone() };
    let picture = Picture::of_puzzle(puzzle, &board, palette, columns);
    let mut lines: Vec<String> = picture.lines().map(String::from).collect();
    lines.extend(palette.key());
    lines.extend(describe_rules(puzzle, palette));
    if let Goal::Pattern(pattern) = &puzzle.rules().goal {
        let picture = Picture::of_board(puzzle.capacity(), pattern, palette, columns);
        lines.extend([String::new(), "The pattern:".into()]);
        lines.extend(picture.lines().map(String::from));
    }
    lines
}

/// A numbered line for each pour.
pub(super) fn pours(
    puzzle: &Puzzle,
    pours: &[Pour],
    palette: &Palette,
) -> Result<Vec<String>, Illegal> {
    let mut position = puzzle.start();
    let digits = pours.len().to_string().len();
    let line = |(index, &pour): (usize, &Pour)| {
        let transfer = puzzle.play(&mut position, pour)?;
        Ok(format!(
            "{:digits$}. Pour {} of {} from tube {} into tube {}{}.",
            index + 1,
            counted(transfer.units, "unit"),
            palette.painted_name(transfer.color),
            pour.from + 1,
            pour.to + 1,
            if transfer.completes { ", completing it" } else { "" },
        ))
    };
    pours.iter().enumerate().map(line).collect()
}
