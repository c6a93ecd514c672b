//! Why a room exists, and all that follows from that.

use decant_protocol::{EventRound, PowerUp, RaceId, RoomKind};
use serde::{Deserialize, Serialize};

use crate::Time;
use crate::challenge::KeyedChallenge;

/// Why a room exists.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Private,
    Matched {
        rematch: bool,
    },
    Challenge(Box<Attempt>),
    Level(u32),
    /// One of the operator's levels, with what stands for its puzzle.
    OwnLevel {
        level: u32,
        key: String,
    },
    /// A puzzle of the library, played alone.
    Library,
    /// Against a replay, which may be of a challenge.
    Ghost {
        of: RaceId,
        challenge: Option<Box<KeyedChallenge>>,
    },
    Heat(Box<Heat>),
    Booked(Booking),
}

/// A race that the operator has set up ahead, for players who have their seats from the start.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Booking {
    /// Without it, the race starts once all are ready.
    pub starts_at: Option<Time>,
    /// When it closes, if it has no start time and hasn't started.
    pub until: Time,
    pub limit_ms: Option<u64>,
    pub grace_ms: Option<u64>,
}

/// One race of an event.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Heat {
    pub of: EventRound,
    /// The moment at which all heats of its round start.
    pub starts_at: Time,
    pub limit_ms: u64,
    /// How long it waits for a racer who isn't connected, and hasn't moved.
    pub patience_ms: u64,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub rated: bool,
}

/// One player's attempt at a challenge.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub challenge: KeyedChallenge,
    /// Whether its day had passed when it started.
    pub archive: bool,
    /// Whether the player met its puzzle in the library, before it was made the daily.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub seen: bool,
}

/// How one kind of room differs from the others. Code asks this, not which mode it is, so that a
/// new mode doesn't compile until it has answered every question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ModeRules {
    /// It has just one client. Its replay is that player's own, and is deleted with them.
    pub solo: bool,
    /// It has a host, and whoever has its code may join.
    pub hosted: bool,
    /// Its players see its lobby, and say there that they are ready.
    pub lobby: bool,
    /// Its players can race again there, so it has a code and a history.
    pub rematch: bool,
    /// Between people, its races move ratings. Sitting them out is counted.
    pub rated: bool,
    /// The first finish starts the grace period.
    pub grace: bool,
    /// Its clock is held, and its deadlines wait, through the server's own outages. In a ranked
    /// attempt that would give thinking time for free.
    pub waits_out_outages: bool,
    /// With no time limit, it is kept for a player who has gone, and doesn't end for being idle.
    pub kept_for_return: bool,
    /// A solve goes on its puzzle's leaderboard in the library. With others there, moves can be copied.
    pub ranks_on_puzzle: bool,
    /// What its player may ask for.
    pub help: &'static [PowerUp],
    /// What a seat that the server replays may have used.
    pub replayed_help: &'static [PowerUp],
}

impl ModeRules {
    /// `None` for a kind that only a newer version knows.
    pub fn of(kind: RoomKind) -> Option<Self> {
        match kind {
            RoomKind::Private => Some(PRIVATE),
            RoomKind::Matched => Some(MATCHED),
            RoomKind::Challenge => Some(CHALLENGE),
            RoomKind::Level => Some(LEVEL),
            RoomKind::Ghost => Some(GHOST),
            RoomKind::Heat => Some(HEAT),
            RoomKind::Library => Some(LIBRARY),
            _ => None,
        }
    }
}

const PRIVATE: ModeRules = ModeRules {
    solo: false,
    hosted: true,
    lobby: true,
    rematch: true,
    rated: false,
    grace: true,
    waits_out_outages: true,
    kept_for_return: false,
    ranks_on_puzzle: false,
    help: &[],
    replayed_help: &[],
};

const MATCHED: ModeRules = ModeRules {
    solo: false,
    hosted: false,
    lobby: false,
    rematch: true,
    rated: true,
    grace: true,
    waits_out_outages: true,
    kept_for_return: false,
    ranks_on_puzzle: false,
    help: &[],
    replayed_help: &[],
};

const CHALLENGE: ModeRules = ModeRules {
    solo: true,
    hosted: false,
    lobby: false,
    rematch: false,
    rated: false,
    grace: false,
    waits_out_outages: false,
    kept_for_return: false,
    ranks_on_puzzle: false,
    help: &[PowerUp::Hint],
    replayed_help: &[],
};

const LEVEL: ModeRules = ModeRules {
    solo: true,
    hosted: false,
    lobby: false,
    rematch: false,
    rated: false,
    grace: false,
    waits_out_outages: true,
    kept_for_return: true,
    ranks_on_puzzle: false,
    help: &[PowerUp::Hint, PowerUp::ExtraTube, PowerUp::Shuffle],
    replayed_help: &[],
};

const GHOST: ModeRules = ModeRules {
    solo: true,
    hosted: false,
    lobby: false,
    rematch: false,
    rated: false,
    grace: false,
    waits_out_outages: true,
    kept_for_return: false,
    ranks_on_puzzle: false,
    help: &[],
    replayed_help: &[PowerUp::ExtraTube, PowerUp::Shuffle],
};

const HEAT: ModeRules = ModeRules {
    solo: false,
    hosted: false,
    lobby: false,
    rematch: false,
    rated: false,
    grace: false,
    waits_out_outages: true,
    kept_for_return: false,
    ranks_on_puzzle: false,
    help: &[],
    replayed_help: &[],
};

/// A shuffle would credit a level that wasn't played.
const OWN_LEVEL: ModeRules = ModeRules { help: &[PowerUp::Hint, PowerUp::ExtraTube], ..LEVEL };

const LIBRARY: ModeRules = ModeRules { ranks_on_puzzle: true, help: &[], ..CHALLENGE };

const BOOKED: ModeRules = ModeRules { hosted: false, rematch: false, ..PRIVATE };

impl Mode {
    pub fn rules(&self) -> ModeRules {
        match self {
            Self::Private => PRIVATE,
            Self::Matched { .. } => MATCHED,
            Self::Challenge(_) => CHALLENGE,
            Self::Level(_) => LEVEL,
            Self::OwnLevel { .. } => OWN_LEVEL,
            Self::Library => LIBRARY,
            Self::Ghost { .. } => GHOST,
            Self::Heat(heat) => ModeRules { rated: heat.rated, ..HEAT },
            Self::Booked(_) => BOOKED,
        }
    }

    pub fn kind(&self) -> RoomKind {
        match self {
            Self::Private | Self::Booked(_) => RoomKind::Private,
            Self::Matched { .. } => RoomKind::Matched,
            Self::Challenge(_) => RoomKind::Challenge,
            Self::Level(_) | Self::OwnLevel { .. } => RoomKind::Level,
            Self::Library => RoomKind::Library,
            Self::Ghost { .. } => RoomKind::Ghost,
            Self::Heat(_) => RoomKind::Heat,
        }
    }

    pub fn is_solo(&self) -> bool {
        self.rules().solo
    }

    /// Whether its players came straight from the queue, and go back there if one is missing.
    pub fn is_first_match(&self) -> bool {
        *self == Self::Matched { rematch: false }
    }

    /// The challenge whose board it shows.
    pub fn challenge(&self) -> Option<&KeyedChallenge> {
        match self {
            Self::Challenge(attempt) => Some(&attempt.challenge),
            Self::Ghost { challenge, .. } => challenge.as_deref(),
            Self::Private
            | Self::Matched { .. }
            | Self::Level(_)
            | Self::OwnLevel { .. }
            | Self::Library
            | Self::Heat(_)
            | Self::Booked(_) => None,
        }
    }

    /// The challenge that it is an attempt at.
    pub fn attempt(&self) -> Option<&Attempt> {
        if let Self::Challenge(attempt) = self { Some(attempt) } else { None }
    }

    pub fn heat(&self) -> Option<&Heat> {
        if let Self::Heat(heat) = self { Some(heat) } else { None }
    }

    pub fn booking(&self) -> Option<Booking> {
        if let Self::Booked(booking) = self { Some(*booking) } else { None }
    }

    pub fn level(&self) -> Option<u32> {
        if let Self::Level(level) | Self::OwnLevel { level, .. } = self {
            Some(*level)
        } else {
            None
        }
    }
}
