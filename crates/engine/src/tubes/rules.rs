//! Rules as data. The default value is the classic game; a variation is another value.
//!
//! Unknown fields are refused here, unlike everywhere else: a rule that is silently skipped
//! would give a wrong par or a wrong verdict.

use serde::{Deserialize, Serialize};

use crate::{Board, Color, MatchTable};

/// How a puzzle is played. Every field may be left out; with none, the rules are the classic ones.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Rules {
    /// What a pour moves.
    #[serde(skip_serializing_if = "is_default")]
    pub pour: PourRule,
    /// What may be poured onto a tube that isn't empty, in place of equal colours: an expression in
    /// CEL over `item.color` and `top.color`. The server turns it into `match_table`.
    #[serde(rename = "match", skip_serializing_if = "Option::is_none")]
    pub match_expression: Option<String>,
    /// What pours are judged by. Beside `match`, the server ignores what a client says here.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub match_table: Option<MatchTable>,
    /// Tubes that differ from the rest.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub tubes: Vec<TubeRule>,
    /// Units below the top of each tube start hidden, and show on reaching the top.
    #[serde(skip_serializing_if = "is_default")]
    pub hidden: bool,
    /// What wins.
    #[serde(skip_serializing_if = "is_default")]
    pub goal: Goal,
    /// No other colour may be completed before this one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first: Option<Color>,
    /// Winning also takes this many pours in a row that each complete a tube.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub combo: Option<u32>,
    /// The most pours allowed. Undo and restart refund none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub move_limit: Option<u32>,
    /// The time allowed. Finishing early earns a bonus.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time_limit_ms: Option<u64>,
}

impl Rules {
    /// Whether these are the classic rules.
    pub fn is_classic(&self) -> bool {
        is_default(self)
    }

    /// Whether the colour `item` may be poured onto the colour `top`.
    #[inline]
    pub fn matches(&self, item: Color, top: Color) -> bool {
        self.match_table.as_ref().map_or(item == top, |table| table.allows(item, top))
    }

    /// What is special about a tube, if anything.
    #[inline]
    pub fn tube(&self, tube: usize) -> Option<&TubeRule> {
        self.tubes.iter().find(|rule| rule.tube == tube)
    }
}

/// What a pour moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum PourRule {
    /// As much of the top run as fits.
    #[default]
    Run,
    /// One unit, as in ball sort.
    Unit,
    /// The whole top run, and only where all of it fits.
    WholeRun,
}

/// What is special about one tube.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct TubeRule {
    /// Which tube, from 0.
    pub tube: usize,
    /// How many units it holds, if fewer than the puzzle's capacity.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub capacity: Option<usize>,
    /// The only colours that may be poured into it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub accepts: Option<Vec<Color>>,
    /// It neither gives nor takes until this many tubes are complete.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opens_after: Option<usize>,
}

impl TubeRule {
    /// A rule for a tube that, so far, changes nothing.
    pub const fn new(tube: usize) -> Self {
        Self { tube, capacity: None, accepts: None, opens_after: None }
    }
}

/// What wins.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Goal {
    /// Every tube is complete or empty.
    #[default]
    Sort,
    /// This colour's tube is complete.
    Complete(Color),
    /// The board holds these tubes, in any order. Empty tubes need not be listed.
    Pattern(Board),
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
