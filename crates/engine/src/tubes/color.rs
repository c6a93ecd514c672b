//! The palette.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::InvalidPuzzle;

const NAMES: [&str; Color::COUNT] = [
    "red", "blue", "green", "yellow", "purple", "orange", "pink", "teal", "indigo", "lime", "cyan",
    "rose", "amber", "emerald", "violet", "sky",
];

/// A colour, 0 to 15: red, blue, green, yellow, purple, orange, pink, teal, indigo, lime, cyan,
/// rose, amber, emerald, violet, sky.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(extend("maximum" = 15)))]
pub struct Color(pub(crate) u8);

impl Color {
    /// How many colours there are.
    pub const COUNT: usize = 16;

    /// Every colour, in palette order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// Its place in the palette.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Its English name, in lower case.
    pub const fn name(self) -> &'static str {
        NAMES[self.index()]
    }
}

impl TryFrom<u8> for Color {
    type Error = InvalidPuzzle;

    fn try_from(index: u8) -> Result<Self, InvalidPuzzle> {
        if usize::from(index) < Self::COUNT {
            Ok(Self(index))
        } else {
            Err(InvalidPuzzle::NoSuchColor(index))
        }
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
