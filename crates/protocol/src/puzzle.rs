//! A puzzle as it travels.

use decant_engine::{Board, InvalidPuzzle, Puzzle, Rules};
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, de};
use serde_json::Value;

use crate::decode::{decode_value, restore_integers};

/// A puzzle, not yet checked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Puzzle")]
#[non_exhaustive]
pub struct PuzzleData {
    /// The units of each colour, and the size of a tube that has no rule of its own.
    pub capacity: usize,
    /// The board as dealt.
    pub tubes: Board,
    /// The fewest pours that solve it. The server ignores what a client says here.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub par: Option<u32>,
    /// Left out for the classic rules. A client that finds a field here that it doesn't know must
    /// stop predicting.
    // Kept as JSON, so that a message with newer rules can still be read.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<Rules>")]
    rules: Option<Value>,
    #[serde(default, skip_serializing, deserialize_with = "not_blocks")]
    #[schemars(skip)]
    game: (),
}

/// Without this, a Blocks puzzle would be refused for a missing field, or taken for tubes.
fn not_blocks<'de, D: Deserializer<'de>>(deserializer: D) -> Result<(), D::Error> {
    match Value::deserialize(deserializer)? == "blocks" {
        true => Err(de::Error::custom("this is a Blocks puzzle, and only tubes can be raced")),
        false => Ok(()),
    }
}

/// Why data is not a puzzle that this version can play.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// Its rules have a field or a value that this version doesn't know.
    #[error("rules: {0}")]
    UnknownRules(String),
    /// It breaks its own rules.
    #[error(transparent)]
    Invalid(#[from] InvalidPuzzle),
}

impl PuzzleData {
    /// A puzzle with every colour that it holds. For a player, pass [`Puzzle::seen_by_player`].
    pub fn new(puzzle: &Puzzle, par: Option<u32>) -> Self {
        let rules = Some(puzzle.rules()).filter(|rules| !rules.is_classic());
        Self {
            capacity: puzzle.capacity(),
            tubes: puzzle.board().revealed(),
            par,
            rules: rules.and_then(|rules| serde_json::to_value(rules).ok()),
            game: (),
        }
    }

    /// Checks it, for the engine to play.
    pub fn to_puzzle(&self) -> Result<Puzzle, PuzzleError> {
        let rules = match self.rules.clone() {
            None => Rules::default(),
            Some(mut rules) if rules.is_object() => {
                restore_integers(&mut rules);
                decode_value(&rules).map_err(|e| PuzzleError::UnknownRules(e.to_string()))?
            }
            Some(_) => return Err(PuzzleError::UnknownRules("expected an object".into())),
        };
        Ok(Puzzle::new(self.capacity, self.tubes.clone(), rules)?)
    }
}
