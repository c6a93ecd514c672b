//! A puzzle as it travels.

use std::borrow::Cow;

use decant_engine::{Board, InvalidPuzzle, Puzzle, Rules, blocks};
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::GameKind;
use crate::decode::{decode_value, restore_integers};

/// A puzzle of either game, not yet checked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Fields", into = "Fields")]
#[non_exhaustive]
pub struct PuzzleData {
    /// In tubes, the units of each colour, and the size of a tube that has no rule of its own.
    pub capacity: usize,
    /// In tubes, the board as dealt.
    pub tubes: Board,
    /// The fewest moves that solve it. The server ignores what a client says here.
    pub par: Option<u32>,
    /// Kept as JSON, so that a message with newer rules can still be read.
    rules: Option<Value>,
    /// In Blocks, its `grid` and `pieces`. As JSON, a fault in them is the puzzle's and not its
    /// message's.
    blocks: Option<Box<[Value; 2]>>,
}

/// What either game's puzzle may have.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, expecting = "a puzzle")]
struct Fields {
    /// Beside tubes, it may well be the title of the app that saved them.
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    capacity: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tubes: Option<Board>,
    #[serde(skip_serializing_if = "Option::is_none")]
    grid: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pieces: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    par: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<Value>,
}

impl TryFrom<Fields> for PuzzleData {
    type Error = &'static str;

    fn try_from(fields: Fields) -> Result<Self, Self::Error> {
        let Fields { game, capacity, tubes, grid, pieces, par, rules } = fields;
        if game.is_some_and(|game| game == GameKind::Blocks.name()) {
            let parts =
                [grid.ok_or("missing field `grid`")?, pieces.ok_or("missing field `pieces`")?];
            let blocks = Some(Box::new(parts));
            return Ok(Self { capacity: 0, tubes: Board::default(), par, rules, blocks });
        }
        if tubes.is_none() && grid.is_some() {
            return Err(r#"this puzzle has a `grid` and no `tubes`: give it "game":"blocks""#);
        }
        let capacity = capacity.ok_or("missing field `capacity`")?;
        Ok(Self {
            capacity,
            tubes: tubes.ok_or("missing field `tubes`")?,
            par,
            rules,
            blocks: None,
        })
    }
}

impl From<PuzzleData> for Fields {
    fn from(PuzzleData { capacity, tubes, par, rules, blocks }: PuzzleData) -> Self {
        let both = Self { par, rules, ..Self::default() };
        match blocks.map(|parts| parts.map(Some)) {
            Some([grid, pieces]) => {
                Self { game: Some(json!(GameKind::Blocks)), grid, pieces, ..both }
            }
            None => Self { capacity: Some(capacity), tubes: Some(tubes), ..both },
        }
    }
}

impl JsonSchema for PuzzleData {
    fn schema_name() -> Cow<'static, str> {
        "Puzzle".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        schema::Puzzle::json_schema(generator)
    }
}

#[expect(dead_code, reason = "these exist for their schemas")]
mod schema {
    use super::{Board, JsonSchema, Rules, blocks};

    /// A puzzle of either game.
    #[derive(JsonSchema)]
    #[serde(untagged)]
    pub(super) enum Puzzle {
        Tubes(TubesPuzzle),
        Blocks(BlocksPuzzle),
    }

    /// A puzzle of tubes.
    #[derive(JsonSchema)]
    pub(super) struct TubesPuzzle {
        /// The server leaves it out.
        #[serde(default, skip_serializing_if = "String::is_empty")]
        #[schemars(extend("const" = "tubes"))]
        game: String,
        /// The units of each colour, and the size of a tube that has no rule of its own.
        capacity: usize,
        /// The board as dealt.
        tubes: Board,
        /// The fewest pours that solve it. The server ignores what a client says here.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        par: Option<u32>,
        /// Left out for the classic rules. A client that finds a field here that it doesn't know
        /// must stop predicting.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        rules: Option<Rules>,
    }

    /// A puzzle of Blocks.
    #[derive(JsonSchema)]
    pub(super) struct BlocksPuzzle {
        #[schemars(extend("const" = "blocks"))]
        game: String,
        /// The board as dealt.
        grid: blocks::Board,
        /// 1 to 32, all in sight from the start. A move names one by its place here, from 0.
        #[schemars(extend("not" = {"anyOf": [{"maxItems": 0}, {"minItems": blocks::MAX_PIECES + 1}]}))]
        pieces: Vec<blocks::Piece>,
        /// The fewest moves that solve it. The server ignores what a client says here.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        par: Option<u32>,
        /// A client that finds a field here that it doesn't know must stop predicting.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        rules: Option<blocks::Rules>,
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
    /// It is a Blocks puzzle that is malformed, or has rules that this version doesn't know.
    #[error("{0}")]
    InvalidBlocks(String),
    /// It is a puzzle of this game, and another's was asked for.
    #[error("it is a puzzle of {}", .0.title())]
    OtherGame(GameKind),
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
            blocks: None,
        }
    }

    /// A puzzle of Blocks.
    pub fn of_blocks(puzzle: &blocks::Puzzle, par: Option<u32>) -> Self {
        let blocks = Some(Box::new([json!(puzzle.board()), json!(puzzle.pieces())]));
        let rules = Some(json!(puzzle.rules()));
        Self { capacity: 0, tubes: Board::default(), par, rules, blocks }
    }

    /// Which game's it is.
    pub fn game(&self) -> GameKind {
        if self.blocks.is_some() { GameKind::Blocks } else { GameKind::Tubes }
    }

    /// Checks a puzzle of Blocks, for the engine to play.
    pub fn to_blocks(&self) -> Result<blocks::Puzzle, PuzzleError> {
        let [grid, pieces] = self.blocks.as_deref().ok_or(PuzzleError::OtherGame(self.game()))?;
        let rules = self.rules.clone().unwrap_or_else(|| json!({}));
        if !rules.is_object() {
            return Err(PuzzleError::UnknownRules("expected an object".into()));
        }
        let mut whole =
            json!({"game": GameKind::Blocks, "grid": grid, "pieces": pieces, "rules": rules});
        restore_integers(&mut whole);
        decode_value(&whole).map_err(|error| PuzzleError::InvalidBlocks(error.to_string()))
    }

    /// Checks a puzzle of tubes, for the engine to play. A `match_table` is taken as it stands, so
    /// this is for what a server has sent.
    pub fn to_puzzle(&self) -> Result<Puzzle, PuzzleError> {
        self.to_puzzle_with(Puzzle::new)
    }

    /// The same with another function in place of [`Puzzle::new`], such as one that runs `match`.
    pub fn to_puzzle_with(
        &self,
        new: impl FnOnce(usize, Board, Rules) -> Result<Puzzle, InvalidPuzzle>,
    ) -> Result<Puzzle, PuzzleError> {
        if self.blocks.is_some() {
            return Err(PuzzleError::OtherGame(self.game()));
        }
        let rules = match self.rules.clone() {
            None => Rules::default(),
            Some(mut rules) if rules.is_object() => {
                restore_integers(&mut rules);
                decode_value(&rules).map_err(|e| PuzzleError::UnknownRules(e.to_string()))?
            }
            Some(_) => return Err(PuzzleError::UnknownRules("expected an object".into())),
        };
        Ok(new(self.capacity, self.tubes.clone(), rules)?)
    }
}
