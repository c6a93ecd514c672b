//! Which colours may be poured onto which.

use serde::{Deserialize, Serialize};

use crate::{Color, InvalidPuzzle};

/// For each colour from 0, the colours that it may be poured onto. Its own counts only if it is
/// listed, and a colour past the end of the table may be poured onto none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<Vec<Color>>", into = "Vec<Vec<Color>>")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
// Type generators would turn `maxItems` into a union of tuples.
#[cfg_attr(feature = "schema", schemars(extend("not" = {"minItems": Color::COUNT + 1})))]
pub struct MatchTable([u16; Color::COUNT]);

impl MatchTable {
    /// Asks of each pair of colours whether the first may be poured onto the second.
    ///
    /// ```
    /// use decant_engine::{Board, MatchTable, Pour, Puzzle, Rules};
    ///
    /// let mut rules = Rules::default();
    /// rules.match_table = Some(MatchTable::new(|item, top| item <= top));
    /// let puzzle = Puzzle::new(2, Board::from_colors(&[vec![1, 0], vec![1], vec![0]])?, rules)?;
    /// assert!(puzzle.judge(puzzle.board(), Pour::new(0, 1)).is_ok());
    /// assert!(puzzle.judge(puzzle.board(), Pour::new(1, 2)).is_err());
    /// # Ok::<(), decant_engine::InvalidPuzzle>(())
    /// ```
    pub fn new(mut allows: impl FnMut(Color, Color) -> bool) -> Self {
        let mut rows = [0; Color::COUNT];
        for (item, row) in Color::all().zip(&mut rows) {
            *row = Color::all().map(|top| u16::from(allows(item, top)) << top.index()).sum();
        }
        Self(rows)
    }

    /// Whether `item` may be poured onto `top`.
    #[inline]
    pub fn allows(&self, item: Color, top: Color) -> bool {
        self.0[item.index()] >> top.index() & 1 == 1
    }

    /// The colours that `item` may be poured onto.
    pub fn tops(&self, item: Color) -> impl Iterator<Item = Color> {
        Color::all().filter(move |&top| self.allows(item, top))
    }
}

impl TryFrom<Vec<Vec<Color>>> for MatchTable {
    type Error = InvalidPuzzle;

    fn try_from(rows: Vec<Vec<Color>>) -> Result<Self, InvalidPuzzle> {
        if rows.len() > Color::COUNT {
            let problem = "it has more rows than there are colours".into();
            return Err(InvalidPuzzle::Rule { field: "match_table", problem });
        }
        Ok(Self::new(|item, top| rows.get(item.index()).is_some_and(|row| row.contains(&top))))
    }
}

impl From<MatchTable> for Vec<Vec<Color>> {
    fn from(table: MatchTable) -> Self {
        Color::all().map(|item| table.tops(item).collect()).collect()
    }
}
