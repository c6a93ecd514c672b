//! The fields around a puzzle's own: those that name it, and those that must not be passed over.

use serde_json::{Map, Value};

use super::ReadError;
use super::tree::{Node, Shape};

pub(super) const EMPTY_TUBES: &[&str] =
    &["emptyTubes", "empty_tubes", "emptyBottles", "empty_bottles", "empties"];
/// The fields of each game's `rules`, but for `tubes`.
const TUBES_RULES: &[&str] = &[
    "pour",
    "match",
    "match_table",
    "hidden",
    "goal",
    "first",
    "combo",
    "move_limit",
    "time_limit_ms",
];
const BLOCKS_RULES: &[&str] =
    &["clear", "gravity", "slots", "goal", "keep", "move_limit", "time_limit_ms"];

/// Ignoring a misplaced rule would solve another puzzle than was meant. `object` is the one puzzle,
/// or holds them all.
pub(super) fn check_no_stray_rule(
    object: &Node<'_>,
    puzzles: &[Node<'_>],
) -> Result<(), ReadError> {
    let games = [(&["tubes", "bottles"][..], TUBES_RULES), (&["grid"], BLOCKS_RULES)];
    let is_of = |puzzle: &Node<'_>, board: &[&str]| match puzzle.shape {
        Shape::List(_) => board.contains(&"tubes"),
        _ => matches!(puzzle.field(board), Ok(Some(_))),
    };
    let present = games.iter().filter(|(board, _)| puzzles.iter().any(|p| is_of(p, board)));
    for name in present.flat_map(|(_, rules)| *rules) {
        if let Some(node) = object.field(&[name])? {
            let problem = format!("`{name}` is a rule: move it into the puzzle's `rules`");
            return Err(ReadError::at(node.line, problem));
        }
    }
    Ok(())
}

/// What the file calls the puzzle.
pub(super) fn names(puzzle: &Node<'_>) -> Result<Map<String, Value>, ReadError> {
    let mut names = Map::new();
    for name in ["id", "level", "number", "name", "title"] {
        if let Some(node) = puzzle.field(&[name])?.filter(|node| node.text().is_some()) {
            names.insert(name.into(), node.to_json()?);
        }
    }
    Ok(names)
}
