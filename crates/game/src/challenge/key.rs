//! What names a challenge.

use std::fmt;
use std::ops::Deref;

use decant_protocol::{Challenge, ChallengeId};
use serde::{Deserialize, Serialize};

use crate::calendar::Period;
use crate::games::GameKind;

/// One game's daily or weekly. They are ordered by date. As text it is what the store keeps it
/// under: `20261225` in tubes, and `blocks-20261225` in Blocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct ChallengeKey {
    pub period: Period,
    pub game: GameKind,
}

/// An id that names no day or week.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a challenge's id")]
pub struct InvalidChallenge(String);

/// A challenge whose id has been understood.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Challenge", into = "Challenge")]
pub struct KeyedChallenge {
    pub key: ChallengeKey,
    pub(super) challenge: Challenge,
}

impl ChallengeKey {
    pub fn parse(text: &str) -> Option<Self> {
        let named =
            |game: GameKind| Some((game, text.strip_prefix(game.name())?.strip_prefix('-')?));
        let mut others = GameKind::ALL.into_iter().filter(|game| !game.is_tubes());
        let (game, id) = others.find_map(named).unwrap_or((GameKind::Tubes, text));
        Some(Self { period: Period::parse(id)?, game })
    }

    /// Its id on the wire, where the game is said apart.
    pub fn id(self) -> ChallengeId {
        self.period.id()
    }

    /// The same game's challenge this many periods later, or earlier if negative.
    #[must_use]
    pub fn after(self, periods: i64) -> Self {
        Self { period: self.period.after(periods), ..self }
    }
}

impl fmt::Display for ChallengeKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.game {
            GameKind::Tubes => self.id().fmt(f),
            game => write!(f, "{game}-{}", self.id()),
        }
    }
}

impl TryFrom<String> for ChallengeKey {
    type Error = InvalidChallenge;

    fn try_from(text: String) -> Result<Self, InvalidChallenge> {
        Self::parse(&text).ok_or(InvalidChallenge(text))
    }
}

impl From<ChallengeKey> for String {
    fn from(key: ChallengeKey) -> Self {
        key.to_string()
    }
}

impl TryFrom<Challenge> for KeyedChallenge {
    type Error = InvalidChallenge;

    fn try_from(challenge: Challenge) -> Result<Self, InvalidChallenge> {
        let period = Period::parse(challenge.id.as_str());
        let period = period.ok_or_else(|| InvalidChallenge(challenge.id.to_string()))?;
        Ok(Self { key: ChallengeKey { period, game: challenge.game }, challenge })
    }
}

impl From<KeyedChallenge> for Challenge {
    fn from(keyed: KeyedChallenge) -> Self {
        keyed.challenge
    }
}

impl Deref for KeyedChallenge {
    type Target = Challenge;

    fn deref(&self) -> &Challenge {
        &self.challenge
    }
}
