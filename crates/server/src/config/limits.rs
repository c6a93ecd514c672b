//! Bounds on what clients can make the server do. Each default is above what real players do.

use std::fmt;
use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

use super::Span;

/// Bounds on what clients can make one node do.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Limits {
    /// The longest message from a client, and the longest HTTP body, in bytes.
    pub message_size: usize,
    /// How deep a message's lists and objects may nest.
    pub message_depth: usize,
    /// Frames on one connection. Past it they wait their turn, and none is lost.
    pub messages: Rate,
    /// The most bytes that may wait for a client that isn't reading, before it is dropped.
    pub send_backlog: usize,
    /// TCP connections of every kind.
    pub connections: usize,
    /// TCP connections from one address.
    pub connections_per_address: usize,
    /// Players connected. Those who hold a seat are let in even so.
    pub players: usize,
    /// Rooms open.
    pub rooms: usize,
    /// Spectators of one room.
    pub spectators: usize,
    /// New guests.
    pub guests: Rate,
    /// New guests from one address.
    pub guests_per_address: Rate,
    /// Rooms made and queues joined from one address.
    pub rooms_per_address: Rate,
    /// Room, friend and transfer codes tried by one player, right or wrong.
    pub codes_per_player: Rate,
    /// The same from one address.
    pub codes_per_address: Rate,
    /// HTTP requests from one address.
    pub requests_per_address: Rate,
    /// Hints, power-ups, reviews and hosts' puzzles.
    pub solves: Rate,
    /// The same for one player.
    pub solves_per_player: Rate,
    /// The same from one address.
    pub solves_per_address: Rate,
    /// The most states that the solver may search for one of them.
    pub solver_states: u64,
}

impl Default for Limits {
    fn default() -> Self {
        let (minute, hour) = (Span::minutes(1), Span::minutes(60));
        Self {
            message_size: 16 * 1024,
            message_depth: 16,
            messages: Rate::new(500, Span::seconds(5)),
            send_backlog: 256 * 1024,
            connections: 50_000,
            // A class of 200, each with a socket and six connections for the page.
            connections_per_address: 2_000,
            players: 20_000,
            rooms: 20_000,
            spectators: 2_000,
            guests: Rate::new(20_000, minute),
            guests_per_address: Rate::new(600, hour),
            rooms_per_address: Rate::new(1_000, minute),
            codes_per_player: Rate::new(60, minute),
            codes_per_address: Rate::new(2_000, Span::minutes(10)),
            requests_per_address: Rate::new(12_000, minute),
            solves: Rate::new(6_000, minute),
            solves_per_player: Rate::new(60, minute),
            solves_per_address: Rate::new(1_000, minute),
            solver_states: 2_000_000,
        }
    }
}

impl Limits {
    pub fn solver(&self) -> decant_solver::Limits {
        /// Above what a state of the largest board takes in the search's tables.
        const BYTES_PER_STATE: u64 = 128;
        let memory = usize::try_from(self.solver_states.saturating_mul(BYTES_PER_STATE));
        let limits = decant_solver::Limits::default().with_max_states(self.solver_states);
        limits.with_max_memory(memory.unwrap_or(usize::MAX))
    }
}

/// So many in so long, written `60/1m`. All of them may come at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Rate {
    pub count: NonZeroU32,
    pub per: Span,
}

impl Rate {
    /// A count of 0 is taken as 1.
    pub fn new(count: u32, per: Span) -> Self {
        Self { count: NonZeroU32::new(count).unwrap_or(NonZeroU32::MIN), per }
    }
}

impl TryFrom<String> for Rate {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let parts = text.split_once('/');
        let rate = parts.and_then(|(count, per)| {
            Some(Self { count: count.trim().parse().ok()?, per: per.parse().ok()? })
        });
        rate.filter(|rate| !rate.per.is_zero())
            .ok_or_else(|| format!("{text:?} is not a rate such as 60/1m"))
    }
}

impl From<Rate> for String {
    fn from(rate: Rate) -> Self {
        rate.to_string()
    }
}

impl fmt::Display for Rate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.count, self.per)
    }
}
