//! A Blocks puzzle, which has only the one form.

use decant_engine::blocks::Puzzle;
use serde_json::{Map, Value};

use super::tree::Node;
use super::{ReadError, quote};

/// The puzzle, if the object says that it is one of Blocks.
pub(super) fn read(object: &Node<'_>) -> Result<Option<Puzzle>, ReadError> {
    let refuse = |problem: String| Err(ReadError::at(object.line, problem));
    let game = object.field(&["game"])?.and_then(Node::text);
    if !game.is_some_and(|game| game.trim().eq_ignore_ascii_case("blocks")) {
        // Beside tubes, `game` may well be the title of the app that saved them.
        return match game {
            _ if object.field(&["tubes", "bottles"])?.is_some() => Ok(None),
            Some(game) if !game.eq_ignore_ascii_case("tubes") => {
                refuse(format!("there is no game {}: it is \"tubes\" or \"blocks\"", quote(game)))
            }
            _ if object.field(&["grid"])?.is_some() => refuse(
                "this object has a `grid` and no `tubes`: give it \"game\":\"blocks\"".into(),
            ),
            _ => Ok(None),
        };
    }
    let mut fields = Map::from_iter([("game".into(), "blocks".into())]);
    for name in ["grid", "pieces", "rules"] {
        if let Some(node) = object.field(&[name])? {
            fields.insert(name.into(), node.to_json()?);
        }
    }
    if fields.get("rules").is_some_and(|rules| !rules.is_object()) {
        return refuse("rules: expected an object".into());
    }
    decant_protocol::decode(&Value::Object(fields).to_string())
        .map_or_else(|error| refuse(error.to_string()), |puzzle| Ok(Some(puzzle)))
}
