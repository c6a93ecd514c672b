//! The names of the store's ranked indexes.

use std::fmt;

use decant_game::challenge::ChallengeKey;
use decant_protocol::{BoardKind, GameKind};
use serde::{Deserialize, Serialize};

const KINDS: [(BoardKind, &str); 3] =
    [(BoardKind::Best, "best"), (BoardKind::First, "first"), (BoardKind::Unhinted, "unhinted")];

/// One of a challenge's boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub challenge: ChallengeKey,
    pub kind: BoardKind,
    pub bots: bool,
}

/// A ranked index. As text it is its name in the store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Index {
    Ratings(GameKind),
    Board(Board),
    /// Everyone who is still owed a weekly's tier.
    Entrants(ChallengeKey),
}

impl Board {
    /// Its name in the store.
    pub fn name(self) -> String {
        Index::Board(self).to_string()
    }
}

impl Index {
    /// All that a challenge can have.
    pub fn all_of(challenge: ChallengeKey) -> impl Iterator<Item = Self> {
        let boards = KINDS.into_iter().flat_map(move |(kind, _)| {
            [false, true].map(|bots| Self::Board(Board { challenge, kind, bots }))
        });
        boards.chain([Self::Entrants(challenge)])
    }

    /// `None` for a name that only a later release knows.
    pub fn parse(name: &str) -> Option<Self> {
        let challenge = name.rsplit_once('/').and_then(|(key, _)| ChallengeKey::parse(key));
        let mut candidates =
            challenge.into_iter().flat_map(Self::all_of).chain(GameKind::ALL.map(Self::Ratings));
        candidates.find(|index| index.to_string() == name)
    }

    pub fn challenge(self) -> Option<ChallengeKey> {
        match self {
            Self::Ratings(_) => None,
            Self::Board(Board { challenge, .. }) | Self::Entrants(challenge) => Some(challenge),
        }
    }
}

impl fmt::Display for Index {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ratings(GameKind::Tubes) => f.write_str("ratings"),
            Self::Ratings(game) => write!(f, "{game}-ratings"),
            Self::Entrants(challenge) => write!(f, "{challenge}/entrants"),
            Self::Board(Board { challenge, kind, bots }) => {
                let (_, kind) = KINDS.iter().find(|(known, _)| known == kind).unwrap_or(&KINDS[0]);
                write!(f, "{challenge}/{kind}{}", if *bots { "-bots" } else { "" })
            }
        }
    }
}

impl TryFrom<String> for Index {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        Self::parse(&name).ok_or_else(|| format!("{name:?} names no leaderboard"))
    }
}

impl From<Index> for String {
    fn from(index: Index) -> Self {
        index.to_string()
    }
}
