//! A Blocks puzzle and its solution, for a person to read. Everything counts from 1.

use decant_engine::blocks::{Goal, Illegal, Place, Puzzle};
use decant_term::{Palette, blocks, counted, screen_size};

/// "Blocks, 8 by 8, 5 pieces".
pub(super) fn size(puzzle: &Puzzle) -> String {
    let (board, pieces) = (puzzle.board(), counted(puzzle.pieces().len(), "piece"));
    format!("Blocks, {} by {}, {pieces}", board.rows(), board.cols())
}

/// The grid, the pieces and the rules.
pub(super) fn puzzle(puzzle: &Puzzle) -> Vec<String> {
    let (palette, (columns, _)) = (Palette::default(), screen_size());
    let mut lines = blocks::grid(puzzle.board(), &palette);
    lines.extend(blocks::pieces(puzzle.pieces(), &palette, columns));
    lines.push(String::new());
    lines.extend(blocks::describe_rules(puzzle.rules(), &palette));
    if let Goal::Pattern(pattern) = &puzzle.rules().goal {
        lines.extend([String::new(), "The pattern:".into()]);
        lines.extend(blocks::pattern(pattern));
    }
    lines
}

/// A numbered line for each move.
pub(super) fn moves(puzzle: &Puzzle, moves: &[Place]) -> Result<Vec<String>, Illegal> {
    let mut position = puzzle.start();
    let digits = moves.len().to_string().len();
    let line = |(index, &place): (usize, &Place)| {
        let effect = puzzle.play(&mut position, place)?;
        let result = match (effect.waves.len(), counted(effect.lines(), "line")) {
            (0, _) => String::new(),
            (1, lines) => format!(", completing {lines}"),
            (waves, lines) => format!(", completing {lines} in {waves} waves"),
        };
        let [number, piece, row, col] = [index, place.piece, place.row, place.col].map(|n| n + 1);
        Ok(format!("{number:digits$}. Put piece {piece} at row {row}, column {col}{result}."))
    };
    let note = "A row and a column are those of the top left corner of the piece's outline.";
    moves.iter().enumerate().map(line).chain([Ok(note.into())]).collect()
}
