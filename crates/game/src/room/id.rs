//! What names a room.

use std::fmt;
use std::str::FromStr;

use decant_protocol::{RaceId, RoomCode};
use serde::{Deserialize, Serialize};

use super::Lobby;
use crate::challenge::ChallengeKey;

/// Stands in a one-seat room's id where a challenge's would.
const NO_CHALLENGE: &str = "solo";
const HEAT: &str = "heat";

/// Names a room. As text it is `K7MX3D`, `heat/RACE`, `20261225/RACE` or `solo/RACE`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum RoomId {
    Shared(RoomCode),
    /// One race of an event.
    Heat(RaceId),
    /// With the challenge whose board it shows, so that its unsettled attempts can be found by name.
    Solo {
        challenge: Option<ChallengeKey>,
        race: RaceId,
    },
}

/// Text that is no room's id.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("that is neither a room's code nor its id")]
pub struct InvalidRoomId;

impl RoomId {
    pub fn of(lobby: &Lobby) -> Self {
        match &lobby.code {
            Some(code) => Self::Shared(code.clone()),
            None if lobby.mode.heat().is_some() => Self::Heat(lobby.race.clone()),
            None => {
                let challenge = lobby.mode.challenge().map(|challenge| challenge.key);
                Self::Solo { challenge, race: lobby.race.clone() }
            }
        }
    }

    pub fn code(&self) -> Option<&RoomCode> {
        if let Self::Shared(code) = self { Some(code) } else { None }
    }

    pub fn is_solo(&self) -> bool {
        matches!(self, Self::Solo { .. })
    }
}

impl FromStr for RoomId {
    type Err = InvalidRoomId;

    /// It also takes a code as people type it, or a whole invitation link.
    fn from_str(text: &str) -> Result<Self, InvalidRoomId> {
        let uncoded = text.trim().rsplit_once('/').and_then(|(challenge, race)| {
            if challenge == HEAT {
                return Some(Self::Heat(race.into()));
            }
            let challenge = if challenge == NO_CHALLENGE {
                None
            } else {
                Some(ChallengeKey::parse(challenge)?)
            };
            Some(Self::Solo { challenge, race: race.into() })
        });
        uncoded.or_else(|| text.parse().ok().map(Self::Shared)).ok_or(InvalidRoomId)
    }
}

impl fmt::Display for RoomId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Shared(code) => f.write_str(code.as_str()),
            Self::Heat(race) => write!(f, "{HEAT}/{race}"),
            Self::Solo { challenge: Some(challenge), race } => write!(f, "{challenge}/{race}"),
            Self::Solo { challenge: None, race } => write!(f, "{NO_CHALLENGE}/{race}"),
        }
    }
}

impl TryFrom<String> for RoomId {
    type Error = InvalidRoomId;

    fn try_from(text: String) -> Result<Self, InvalidRoomId> {
        text.parse()
    }
}

impl From<RoomId> for String {
    fn from(id: RoomId) -> Self {
        id.to_string()
    }
}
