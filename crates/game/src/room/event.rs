//! The journal's entries. They hold facts, not seeds, so that they replay the same after the
//! generator changes.

use std::collections::BTreeMap;

use decant_protocol::{LeftReason, Outcome, PlayerId, Seat};
use serde::{Deserialize, Serialize};

use super::{Amendment, Lobby};
use crate::Time;
use crate::games::Deal;
use crate::race::{SeatEvent, Terms};

/// Something that happened in a room. `ms` is on the race's clock, and `at` on the wall's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// The whole room before a race. All earlier entries can be discarded, which is what keeps
    /// the journal bounded through any number of joins and rematches.
    Lobby(Box<Lobby>),
    Started {
        dealt: Box<Deal>,
        terms: Terms,
        at: Time,
        keeper: String,
    },
    Did {
        seat: Seat,
        ms: u64,
        #[serde(rename = "deed")]
        seat_event: SeatEvent,
    },
    /// The clock is stopped. `until` is when it will go on, once that is decided.
    #[serde(rename = "held")]
    Paused {
        ms: u64,
        until: Option<Time>,
    },
    Resumed {
        ms: u64,
        at: Time,
        keeper: String,
    },
    /// The store was away, and the deadlines have waited for it.
    Postponed {
        terms: Terms,
    },
    Ended {
        ms: u64,
        /// By the wall clock, if that is well past its start and `ms`, as after a pause.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        at: Option<Time>,
    },
    /// The race's effects are all stored.
    Settled {
        outcomes: BTreeMap<PlayerId, Outcome>,
    },
    /// A seat asked for a rematch.
    Ready {
        seat: Seat,
    },
    /// A seat left after the start. It keeps its number until the next lobby.
    Left {
        seat: Seat,
    },
    Host {
        id: Option<PlayerId>,
    },
    Amended(Box<Amendment>),
    /// Its player has been gone since `ms`. The room closes, and is kept for their return.
    Parked {
        ms: u64,
    },
    Closed {
        reason: LeftReason,
    },
}

impl Event {
    /// The journal from which a parked room goes on, with its clock where its player left it.
    pub fn unparked(journal: &[Self]) -> Vec<Self> {
        let unpark = |event: &Self| match event {
            Self::Parked { ms } => Self::Paused { ms: *ms, until: None },
            other => other.clone(),
        };
        Self::since_lobby(journal).iter().map(unpark).collect()
    }

    /// The part of a journal that still matters: from its last lobby on.
    pub fn since_lobby(journal: &[Self]) -> &[Self] {
        let last = journal.iter().rposition(|event| matches!(event, Self::Lobby(_)));
        &journal[last.unwrap_or(journal.len())..]
    }
}
