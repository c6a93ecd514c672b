//! The journal's entries. They hold facts, not seeds, so that they replay the same after the
//! generator changes.

use std::collections::BTreeMap;

use decant_protocol::{LeftReason, Outcome, PlayerId, Seat};
use serde::{Deserialize, Serialize};

use super::Lobby;
use crate::Time;
use crate::race::{Dealt, Deed, Terms};

/// Something that happened in a room. `ms` is on the race's clock, and `at` on the wall's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// The whole room before a race. All earlier entries can be discarded, which is what keeps
    /// the journal bounded through any number of joins and rematches.
    Lobby(Box<Lobby>),
    Started {
        dealt: Box<Dealt>,
        terms: Terms,
        at: Time,
        keeper: String,
    },
    Did {
        seat: Seat,
        ms: u64,
        deed: Deed,
    },
    /// A new owner stopped the clock.
    Held {
        ms: u64,
        until: Time,
    },
    Resumed {
        ms: u64,
        at: Time,
        keeper: String,
    },
    Ended {
        ms: u64,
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
    Closed {
        reason: LeftReason,
    },
}

impl Event {
    /// The part of a journal that still matters: from its last lobby on.
    pub fn since_lobby(journal: &[Self]) -> &[Self] {
        let last = journal.iter().rposition(|event| matches!(event, Self::Lobby(_)));
        &journal[last.unwrap_or(journal.len())..]
    }
}
