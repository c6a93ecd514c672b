//! The ways in which a puzzle can be malformed.

use super::{MAX_PIECES, MAX_SIDE};

/// Why data doesn't make a puzzle. Fields count from 0, and messages from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message is its description")]
pub enum InvalidPuzzle {
    #[error("the number of rows is {rows}, and must be {least} to {MAX_SIDE}")]
    Height { rows: usize, least: usize },
    #[error("the number of columns is {cols}, and must be {least} to {MAX_SIDE}")]
    Width { cols: usize, least: usize },
    #[error("row {} has a length of {cols}, but row 1 has a length of {first}", row + 1)]
    Ragged { row: usize, cols: usize, first: usize },
    #[error("row {}, column {} is {found:?}, and must be {allowed}", row + 1, col + 1)]
    Symbol { row: usize, col: usize, found: char, allowed: &'static str },
    #[error("there are {0} pieces, and there must be 1 to {MAX_PIECES}")]
    PieceCount(usize),
    #[error("the shape of piece {} has an empty outer row or column", .0 + 1)]
    LooseShape(usize),
    #[error("rules.{field}: {problem}")]
    Rule { field: &'static str, problem: String },
}

/// The height and width of rows of text, if they make a rectangle of a size that is allowed.
pub(super) fn measure(
    text: &[impl AsRef<str>],
    least: usize,
) -> Result<(usize, usize), InvalidPuzzle> {
    let rows = text.len();
    if !(least..=MAX_SIDE).contains(&rows) {
        return Err(InvalidPuzzle::Height { rows, least });
    }
    let mut widths = text.iter().map(|row| row.as_ref().chars().count()).enumerate();
    let first = widths.next().map_or(0, |(_, cols)| cols);
    if !(least..=MAX_SIDE).contains(&first) {
        return Err(InvalidPuzzle::Width { cols: first, least });
    }
    match widths.find(|&(_, cols)| cols != first) {
        Some((row, cols)) => Err(InvalidPuzzle::Ragged { row, cols, first }),
        None => Ok((rows, first)),
    }
}
