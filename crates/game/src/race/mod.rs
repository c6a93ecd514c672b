//! One race on its own clock: each racer's game, when it ends, and who placed where.
//!
//! Times here are milliseconds from the start. A live room and `decant verify` both judge with it.

mod racer;
mod standings;

use decant_protocol::{RejectCode, Seat};
use serde::{Deserialize, Serialize};

pub use racer::{MAX_COMMANDS, MAX_LINE, Racer, SeatEvent};
pub use standings::{Merit, Placing, points};

use crate::games::Deal;

/// The times that a race is run under.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub limit_ms: Option<u64>,
    /// How long the rest play on after the first finish. Without it they play to the limit.
    pub grace_ms: Option<u64>,
    /// Set in a challenge, whose stars are for par moves and par time.
    pub par_time_ms: Option<u64>,
}

/// A race in progress, or over.
#[derive(Clone, Debug, PartialEq)]
pub struct Race {
    pub dealt: Deal,
    pub terms: Terms,
    racers: Vec<Racer>,
    /// The time of the latest event.
    latest_ms: u64,
}

impl Race {
    pub fn new(dealt: Deal, terms: Terms, seats: usize) -> Self {
        Self { racers: vec![Racer::new(&dealt); seats], dealt, terms, latest_ms: 0 }
    }

    pub fn racers(&self) -> &[Racer] {
        &self.racers
    }

    pub fn racer(&self, seat: Seat) -> Option<&Racer> {
        self.racers.get(seat.index())
    }

    pub fn latest_ms(&self) -> u64 {
        self.latest_ms
    }

    /// When the grace period ends, once it has begun.
    pub fn grace_ends_ms(&self) -> Option<u64> {
        let first = self.racers.iter().filter_map(|racer| racer.finished_ms).min()?;
        let end = first.saturating_add(self.terms.grace_ms?);
        Some(self.terms.limit_ms.map_or(end, |limit| end.min(limit)))
    }

    /// From this time on nothing counts.
    pub fn closes_ms(&self) -> Option<u64> {
        self.grace_ends_ms().or(self.terms.limit_ms)
    }

    /// Its terms, with each deadline that is running put off by so long.
    pub fn terms_postponed(&self, ms: u64) -> Terms {
        let grace_put_off = if self.grace_ends_ms().is_some() { ms } else { 0 };
        Terms {
            limit_ms: self.terms.limit_ms.map(|limit| limit + ms),
            grace_ms: self.terms.grace_ms.map(|grace| grace + grace_put_off),
            ..self.terms
        }
    }

    /// Records what a seat did. An illegal event changes nothing.
    pub fn record(
        &mut self,
        seat: Seat,
        at_ms: u64,
        seat_event: &SeatEvent,
    ) -> Result<(), RejectCode> {
        let racer = self.racers.get_mut(seat.index()).ok_or(RejectCode::Finished)?;
        racer.record(at_ms, seat_event)?;
        self.latest_ms = self.latest_ms.max(at_ms);
        Ok(())
    }
}
