//! Names for kinds of puzzle. They live here because both the generator and the protocol use them.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A name that is none of those expected.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected one of: {}", .expected.join(", "))]
pub struct UnknownName {
    expected: Vec<&'static str>,
}

/// Declares an enum whose variants have one name each, in JSON and on a command line alike.
macro_rules! named {
    ($(#[$doc:meta])* $kind:ident { $($(#[$about:meta])* $variant:ident = $name:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[non_exhaustive]
        pub enum $kind {
            $($(#[$about])* #[serde(rename = $name)] $variant,)*
        }

        impl $kind {
            /// Every value, in order.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its name in JSON.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }

        impl fmt::Display for $kind {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(self.name())
            }
        }

        /// Takes the name in any letter case, with `-` or a space for `_`.
        impl FromStr for $kind {
            type Err = UnknownName;

            fn from_str(text: &str) -> Result<Self, UnknownName> {
                match text.trim().to_lowercase().replace(['-', ' '], "_").as_str() {
                    $($name => Ok(Self::$variant),)*
                    _ => Err(UnknownName { expected: vec![$($name),*] }),
                }
            }
        }
    };
}

named! {
    /// How hard a race or a challenge is.
    #[derive(Default)]
    Difficulty {
        /// In a race, 4 colours.
        #[default]
        Easy = "easy",
        /// In a race, 6 colours.
        Medium = "medium",
        /// In a race, 9 colours.
        Hard = "hard",
        /// In a race, 12 colours.
        Expert = "expert",
    }
}

named! {
    /// A way to play a race.
    #[derive(Default)]
    Variation {
        /// The classic rules.
        #[default]
        Classic = "classic",
        /// A pour moves one unit.
        BallSort = "ball_sort",
        /// Some tubes open only as others are completed.
        LockedTubes = "locked_tubes",
        /// Units are hidden until they reach the top.
        Mystery = "mystery",
        /// Tubes hold more units.
        ExtraLong = "extra_long",
        /// A tight time limit, with a bonus for speed.
        Timed = "timed",
        /// A few more pours than par are allowed, and undo refunds none.
        LimitedMoves = "limited_moves",
    }
}

named! {
    /// A kind of daily challenge.
    Category {
        /// An endgame in which exactly one first pour wins within par.
        ClearInOne = "clear_in_one",
        /// The spare tubes are short, and a run may be poured only where all of it fits.
        PerfectFit = "perfect_fit",
        /// Sort the board with one long combo.
        ChainReaction = "chain_reaction",
        /// The spare tubes accept only certain colours.
        Restricted = "restricted",
        /// Sort the board, completing the target colour before any other.
        ColorMatch = "color_match",
        /// Reach the arrangement shown, in any order of tubes.
        Pattern = "pattern",
        /// Sort the board within par.
        MinimumMoves = "minimum_moves",
        /// Complete the starred colour, which lies in locked tubes.
        BlockBreaker = "block_breaker",
    }
}
