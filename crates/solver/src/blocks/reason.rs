//! A hint in English.

use decant_engine::Point;
use decant_engine::blocks::{Clear, Place, Rules};
use decant_engine::containers::{Direction, Line};

/// A move and its point as one sentence. Pieces, rows and columns count from 1.
pub fn reason(rules: &Rules, place: Place, point: &Point) -> String {
    let point = match *point {
        Point::Solves => "solves the puzzle".into(),
        Point::Clears { ref lines, waves, stars, broken, cracked, solves } => {
            let results =
                [("frees", stars, "star"), ("breaks", broken, "wall"), ("cracks", cracked, "wall")];
            let result = results.into_iter().find(|&(_, number, _)| number > 0);
            let result =
                result.map(|(verb, n, noun)| format!(" and {verb} {}", counted(n as usize, noun)));
            let end = if solves { ", which solves the puzzle" } else { "" };
            format!("{}{}{end}", clearing(rules, lines, waves), result.unwrap_or_default())
        }
        Point::BuildsLine { line } => format!("helps to complete {}", name(rules, &line)),
        Point::Fills { cells } => {
            format!("fills {}, and the rest can still be filled", counted(cells as usize, "cell"))
        }
        Point::BuildsPattern { cells } => {
            let cells = counted(cells as usize, "cell");
            format!("makes {cells} of the pattern, and the rest can still be made")
        }
        Point::BringsPiece => "brings the next piece into your hand".into(),
        _ => "prepares the board for a later wave".into(),
    };
    let (piece, row, col) = (place.piece + 1, place.row + 1, place.col + 1);
    format!("Put piece {piece} at row {row}, column {col}: it {point}.")
}

fn clearing(rules: &Rules, lines: &[Line], waves: u32) -> String {
    match lines {
        _ if waves > 1 => format!("sets off {waves} waves"),
        [line] => format!("completes {}", name(rules, line)),
        [one, two] if rules.clear == Clear::Lines => {
            format!("completes {} and {}", name(rules, one), name(rules, two))
        }
        lines => format!("completes {} lines at once", lines.len()),
    }
}

fn name(rules: &Rules, line: &Line) -> String {
    let (row, col) = line.start;
    let place = match line.direction {
        Direction::Right => format!("row {}", row + 1),
        Direction::Down => format!("column {}", col + 1),
        Direction::DownRight | Direction::DownLeft => "a diagonal".into(),
    };
    match rules.clear {
        Clear::Match(_) => format!("a run of {} in {place}", line.len),
        Clear::Lines | Clear::None => place,
    }
}

pub(super) fn counted(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
