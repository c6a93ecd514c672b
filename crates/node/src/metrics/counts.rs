//! The counts that the console's charts are drawn from.

use prometheus::core::Metric;
use serde::{Deserialize, Serialize};

use super::{ACK_BUCKETS, Metrics};

/// What has happened in some time. Those of several times or nodes can be added.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Counts {
    pub games: u64,
    pub pours: u64,
    /// How many acks took at most each bucket's time.
    acks: [u64; ACK_BUCKETS.len()],
}

impl Metrics {
    /// Since the start.
    pub fn counts(&self) -> Counts {
        let histogram = self.ack_latency.metric();
        let buckets = histogram.get_histogram().get_bucket();
        let acks = std::array::from_fn(|index| {
            buckets.get(index).map_or(0, |bucket| bucket.cumulative_count())
        });
        Counts { games: self.games.get(), pours: self.pours.get(), acks }
    }
}

impl Counts {
    #[must_use]
    pub fn since(&self, before: &Self) -> Self {
        let acks = std::array::from_fn(|index| self.acks[index].saturating_sub(before.acks[index]));
        Self { games: self.games - before.games, pours: self.pours - before.pours, acks }
    }

    pub fn add(&mut self, other: &Self) {
        (self.games, self.pours) = (self.games + other.games, self.pours + other.pours);
        self.acks.iter_mut().zip(other.acks).for_each(|(own, more)| *own += more);
    }

    /// The least of the buckets' times that this many acks in a hundred took at most.
    pub fn ack_ms(&self, percent: u64) -> Option<u64> {
        let all = *self.acks.last().filter(|all| **all > 0)?;
        let bucket = self.acks.iter().position(|within| within * 100 >= all * percent)?;
        Some((ACK_BUCKETS[bucket] * 1e3).round() as u64)
    }
}
