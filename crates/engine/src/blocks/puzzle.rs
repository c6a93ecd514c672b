//! A starting board with its pieces and rules, known to be well formed.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Board, InvalidPuzzle, MAX_PIECES, Piece, Rules};

/// A starting board, its pieces and its rules. Clones share their data.
///
/// It is well formed, but need not be solvable: that is for a solver to say.
///
/// ```
/// use decant_engine::blocks::Puzzle;
///
/// let json = concat!(
///     r#"{"game":"blocks","grid":["11.","...","..."],"#,
///     r#""pieces":[{"shape":["x"],"color":0}],"rules":{"goal":{"lines":1}}}"#,
/// );
/// let puzzle: Puzzle = serde_json::from_str(json)?;
/// assert_eq!(puzzle.legal_moves(&puzzle.start()).count(), 7);
/// assert_eq!(serde_json::to_string(&puzzle)?, json);
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Parts")]
pub struct Puzzle(Arc<Parts>);

/// A Blocks puzzle.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "a puzzle with `game`, `grid` and `pieces`")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Parts {
    game: Tag,
    /// The board as dealt.
    grid: Board,
    /// All are in sight from the start. A move names one by its place here, from 0.
    #[cfg_attr(
        feature = "schema",
        schemars(extend("not" = {"anyOf": [{"maxItems": 0}, {"minItems": MAX_PIECES + 1}]}))
    )]
    pieces: Vec<Piece>,
    #[serde(default)]
    rules: Rules,
}

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
enum Tag {
    Blocks,
}

impl Puzzle {
    /// Checks the pieces, and the rules against the board.
    pub fn new(board: Board, pieces: Vec<Piece>, rules: Rules) -> Result<Self, InvalidPuzzle> {
        if !(1..=MAX_PIECES).contains(&pieces.len()) {
            return Err(InvalidPuzzle::PieceCount(pieces.len()));
        }
        if let Some(piece) = pieces.iter().position(|piece| !piece.shape.is_tight()) {
            return Err(InvalidPuzzle::LooseShape(piece));
        }
        rules.validate(&board)?;
        Ok(Self(Arc::new(Parts { game: Tag::Blocks, grid: board, pieces, rules })))
    }

    /// The same board and pieces under other rules.
    pub fn with_rules(&self, rules: Rules) -> Result<Self, InvalidPuzzle> {
        Self::new(self.board().clone(), self.pieces().to_vec(), rules)
    }

    /// The board as dealt.
    pub fn board(&self) -> &Board {
        &self.0.grid
    }

    /// Every piece, in the order that moves number them.
    pub fn pieces(&self) -> &[Piece] {
        &self.0.pieces
    }

    /// Its rules.
    pub fn rules(&self) -> &Rules {
        &self.0.rules
    }
}

impl TryFrom<Parts> for Puzzle {
    type Error = InvalidPuzzle;

    fn try_from(parts: Parts) -> Result<Self, InvalidPuzzle> {
        Self::new(parts.grid, parts.pieces, parts.rules)
    }
}

#[cfg(feature = "schema")]
impl schemars::JsonSchema for Puzzle {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "BlocksPuzzle".into()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        Parts::json_schema(generator)
    }
}
