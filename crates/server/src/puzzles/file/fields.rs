//! The fields around a puzzle's own: those that name it, and those that must not be passed over.

use serde_json::{Map, Value};

use super::ReadError;
use super::tree::Node;

pub(super) const EMPTY_TUBES: &[&str] =
    &["emptyTubes", "empty_tubes", "emptyBottles", "empty_bottles", "empties"];
/// The fields of `rules` in both games, but for `tubes`.
const RULES: &[&str] = &[
    "pour",
    "hidden",
    "goal",
    "first",
    "combo",
    "move_limit",
    "time_limit_ms",
    "clear",
    "gravity",
    "slots",
    "keep",
];

/// Ignoring a misplaced rule would solve another puzzle than was meant.
pub(super) fn check_no_stray_rule(object: &Node<'_>) -> Result<(), ReadError> {
    for name in RULES {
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
