//! The times when a node couldn't reach its store, which its rooms' deadlines wait for.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::{Acquire, Release};

use decant_game::millis;
use decant_game::room::Outages;
use tokio::time::Instant;

use super::{Node, room};

/// A lease is renewed every second. A gap this long is an outage though no call has failed, as
/// when the store hangs or this process was paused.
const GAP_MS: u64 = 3_000;

#[derive(Debug)]
pub(super) struct OutageLog {
    origin: Instant,
    /// When the lease was last renewed, from `origin`.
    renewed_ms: AtomicU64,
    total_ms: AtomicU64,
}

impl Default for OutageLog {
    fn default() -> Self {
        let (renewed_ms, total_ms) = Default::default();
        Self { origin: Instant::now(), renewed_ms, total_ms }
    }
}

impl OutageLog {
    fn gap_ms(&self) -> u64 {
        let renewed_ms = self.renewed_ms.load(Acquire);
        millis(self.origin.elapsed()).saturating_sub(renewed_ms)
    }
}

impl Node {
    pub(super) fn outages(&self) -> Outages {
        // In this order, an outage that is seen to be over is in the total.
        let ongoing = !self.store_is_up() || self.outage_log.gap_ms() > GAP_MS;
        Outages { ongoing, total_ms: self.outage_log.total_ms.load(Acquire) }
    }

    /// Call it for each renewal that gets through, before the store is marked as up.
    pub(super) fn note_renewal(&self) {
        let (log, gap_ms) = (&self.outage_log, self.outage_log.gap_ms());
        let was_out = !self.store_is_up() || gap_ms > GAP_MS;
        if was_out {
            log.total_ms.fetch_add(gap_ms, Release);
        }
        log.renewed_ms.fetch_add(gap_ms, Release);
        if was_out {
            let mut rooms: Vec<_> =
                self.rooms.iter().map(|room| (room.key().clone(), room.clone())).collect();
            // In order, so that a simulation repeats exactly.
            rooms.sort_unstable_by(|one, other| one.0.cmp(&other.0));
            rooms.iter().for_each(|(_, room)| room.offer(room::Input::Wake));
        }
    }
}
