//! The point of a hinted move. It lives here because both the solver and the protocol use it.

use serde::{Deserialize, Serialize};

use crate::Color;
use crate::containers::Line;

/// What a hinted move does, as facts that a client can put in its own words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "HintPoint"))]
#[non_exhaustive]
pub enum Point {
    /// It solves the puzzle.
    Solves,
    /// It completes the tube that takes it.
    CompletesTube,
    /// It empties the tube that gives.
    EmptiesTube,
    /// It makes room in the tube that gives, whose top keeps its colour.
    MakesRoom,
    /// It brings another colour to the top of the tube that gives.
    Frees {
        /// That colour.
        below: Color,
        /// Whether it lands on a tube that isn't empty.
        joins: bool,
    },
    /// It sets off one wave or more.
    Clears {
        /// The lines of the first.
        lines: Vec<Line>,
        /// How many.
        waves: u32,
        /// The stars that go.
        stars: u32,
        /// The cracked walls that go.
        broken: u32,
        /// The walls that crack.
        cracked: u32,
        /// Whether that solves the puzzle.
        solves: bool,
    },
    /// It lies in a line that a later move completes.
    BuildsLine {
        /// That line.
        line: Line,
    },
    /// It fills cells, and the rest can still be filled.
    Fills {
        /// How many.
        cells: u32,
    },
    /// It makes cells of the pattern, and the rest can still be made.
    BuildsPattern {
        /// How many.
        cells: u32,
    },
    /// It brings the next piece into the hand.
    BringsPiece,
    /// It prepares the board for a later wave.
    Prepares,
}
