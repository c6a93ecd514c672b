//! Rules as data.
//!
//! Unknown fields are refused: a rule that is silently skipped would give a wrong par.

use std::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{self, MapAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::{Board, InvalidPuzzle, MAX_SIDE, Shape};
use crate::Color;

/// How a Blocks puzzle is played. Every field may be left out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "an object of rules")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "BlocksRules"))]
#[non_exhaustive]
pub struct Rules {
    /// What a line is.
    #[serde(skip_serializing_if = "is_default")]
    pub clear: Clear,
    /// After each wave, blocks and stars drop.
    #[serde(skip_serializing_if = "is_default")]
    pub gravity: bool,
    /// The hand is the first this many unplaced pieces. By default it is all of them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub slots: Option<usize>,
    /// What wins. It is judged after each move's last wave.
    #[serde(skip_serializing_if = "is_default")]
    pub goal: Goal,
    /// A move that would hit a block of this colour, in any wave, is illegal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub keep: Option<Color>,
    /// The most moves allowed. Undo and restart refund none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub move_limit: Option<u32>,
    /// The time allowed. Finishing early earns a bonus.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time_limit_ms: Option<u64>,
}

/// What a line is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Clear {
    /// A row or a column with no empty cell.
    #[default]
    Lines,
    /// Nothing is a line.
    None,
    /// A whole straight run of blocks of one colour.
    #[serde(untagged)]
    Match(Match),
}

/// Which runs of one colour are lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "BlocksMatch"))]
pub struct Match {
    /// The fewest blocks in a run, 2 to 10.
    #[serde(rename = "match")]
    pub len: usize,
    /// Whether a run may be diagonal.
    #[serde(default)]
    pub diagonal: bool,
}

/// What wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "BlocksGoal"))]
pub enum Goal {
    /// Only empty and locked cells are left.
    #[default]
    Clear,
    /// No cell is empty.
    Fill,
    /// No star is left.
    Stars,
    /// No block of this colour is left.
    Color(Color),
    /// This many lines, or more, have hit in all.
    Lines(u32),
    /// One move sets off this many waves, or more.
    Waves(u32),
    /// Exactly the marked cells are filled. It is the size of the grid.
    Pattern(Shape),
}

impl Rules {
    pub(super) fn validate(&self, board: &Board) -> Result<(), InvalidPuzzle> {
        let refuse = |field, problem| Err(InvalidPuzzle::Rule { field, problem });
        if let Clear::Match(Match { len, .. }) = self.clear
            && !(2..=MAX_SIDE).contains(&len)
        {
            return refuse("clear.match", format!("it is {len}, and must be 2 to {MAX_SIDE}"));
        }
        if let Goal::Pattern(pattern) = self.goal
            && (pattern.rows(), pattern.cols()) != (board.rows(), board.cols())
        {
            let pattern = format!("{} by {}", pattern.rows(), pattern.cols());
            let grid = format!("{} by {}", board.rows(), board.cols());
            return refuse("goal.pattern", format!("it is {pattern}, but the grid is {grid}"));
        }
        let too_low = [
            ("slots", self.slots == Some(0), 1),
            ("goal.lines", self.goal == Goal::Lines(0), 1),
            ("goal.waves", self.goal == Goal::Waves(0), 1),
            ("move_limit", self.move_limit == Some(0), 1),
            ("time_limit_ms", self.time_limit_ms.is_some_and(|ms| ms < 1000), 1000),
        ];
        match too_low.into_iter().find(|&(_, low, _)| low) {
            Some((field, _, least)) => refuse(field, format!("it must be at least {least}")),
            None => Ok(()),
        }
    }
}

/// Written out, because the error of a derived untagged enum names no cause.
impl<'de> Deserialize<'de> for Clear {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ClearVisitor)
    }
}

struct ClearVisitor;

impl<'de> Visitor<'de> for ClearVisitor {
    type Value = Clear;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(r#""lines", "none" or an object such as {"match":3}"#)
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Clear, E> {
        match name {
            "lines" => Ok(Clear::Lines),
            "none" => Ok(Clear::None),
            _ => Err(E::invalid_value(Unexpected::Str(name), &self)),
        }
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Clear, A::Error> {
        Match::deserialize(MapAccessDeserializer::new(map)).map(Clear::Match)
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
