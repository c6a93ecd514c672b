//! Room codes: short enough to read aloud, and forgiving to type.

use std::fmt;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Of each set that looks alike (0 O, 1 I L, 2 Z, 5 S, 6 G, 8 B, U V), at most one is kept.
const ALPHABET: &[u8] = b"ACDEFHJKMNPRTVWXY346789";
const LENGTH: usize = 6;

/// The six characters that let people into a room.
//
// Parsing takes any letter case, spaces and dashes, or a whole invitation link.
#[derive(
    Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
pub struct RoomCode(String);

/// Text that holds no room code.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("that is not a room code: a code has {LENGTH} letters and digits")]
#[non_exhaustive]
pub struct InvalidRoomCode;

impl RoomCode {
    /// The code that a random number stands for.
    pub fn from_entropy(mut entropy: u64) -> Self {
        let base = ALPHABET.len() as u64;
        let digit = |_| {
            let symbol = ALPHABET[(entropy % base) as usize];
            entropy /= base;
            char::from(symbol)
        };
        Self((0..LENGTH).map(digit).collect())
    }

    /// The code as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for RoomCode {
    type Err = InvalidRoomCode;

    /// ```
    /// use decant_protocol::RoomCode;
    ///
    /// for typed in ["k7m x3d", "K7M-X3D", "https://example.org/sort/#/room/K7MX3D"] {
    ///     assert_eq!(typed.parse::<RoomCode>()?.as_str(), "K7MX3D");
    /// }
    /// # Ok::<(), decant_protocol::InvalidRoomCode>(())
    /// ```
    fn from_str(text: &str) -> Result<Self, InvalidRoomCode> {
        // In a link the code comes last, but for any query that an app has appended.
        text.rsplit(['/', '#', '?', '=', '&'])
            .map(|part| {
                let symbols = part.chars().filter(|c| !c.is_whitespace() && *c != '-');
                symbols.map(|c| c.to_ascii_uppercase()).collect::<String>()
            })
            .find(|code| code.len() == LENGTH && code.bytes().all(|b| ALPHABET.contains(&b)))
            .map(Self)
            .ok_or(InvalidRoomCode)
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}
